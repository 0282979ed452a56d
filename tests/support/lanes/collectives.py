"""A check of each operation of each cooperative group, and of the parts of CUB in which the size of a warp shows."""

import itertools

from support.lanes.program import Check

HEADERS = ("cooperative_groups.h", "cooperative_groups/reduce.h", "cooperative_groups/scan.h", "cub/cub.cuh")
HEADERS += ("cub/block/block_shuffle.cuh",)
BLOCK = "namespace cg = cooperative_groups; auto block = cg::this_thread_block();"
WARP = "cg::tiled_partition<32>(block)"

TILES = [f"auto g = cg::tiled_partition<{size}>(block);" for size in (1, 2, 4, 8, 16, 32)]
TILES += [f"auto g = cg::tiled_partition<4>({WARP});", "cg::thread_block_tile<16> g = cg::tiled_partition<16>(block);"]
LARGE_TILES = [f"auto g = cg::tiled_partition<{size}>(block);" for size in (64, 128, 256)]
LARGE_TILES += ["auto g = cg::tiled_partition<64>(cg::tiled_partition<128>(block));"]
COALESCED = [
    "__syncwarp(); auto g = cg::coalesced_threads();",
    *(f"auto g = cg::binary_partition({WARP}, {side});" for side in ("n % 4", "true")),
    "auto g = cg::binary_partition(cg::tiled_partition<8>(block), n % 2);",
    *(f"auto g = cg::labeled_partition({WARP}, {label});" for label in ("n % 5", "lane < 7", "cell - self % 3")),
    *(f"auto g = cg::tiled_partition(cg::binary_partition({WARP}, n % 4), {size});" for size in (4, 16)),
]
OF_ANY_KIND = [
    "cg::thread_group g = block;",
    "auto g = block;",
    "auto g = cg::this_thread();",
    *(f"auto g = cg::tiled_partition({parent}, 16);" for parent in ("block", "cg::tiled_partition(block, 32)")),
]


def _outs(*expressions):
    return "".join(f"out({expression});" for expression in expressions)


SIZES = _outs("g.size()", "g.num_threads()", "g.thread_rank()", "cg::group_size(g)", "cg::thread_rank(g)")
EXCHANGE = "*shared_cell = a; g.sync(); out(*(shared_cell - g.thread_rank())); cg::sync(g);"
PLACE = _outs("g.meta_group_size()", "g.meta_group_rank()")
VOTES = _outs(*(f"g.{vote}({predicate})" for vote in ("any", "all") for predicate in ("n % 64 == 0", "n % 64", "0")))
MASKS = "int is_same = 0;" + _outs(
    "g.ballot(m % 2)", "g.match_any(m % 3)", "g.match_any(real)", "g.match_all(m % 9 == 0 ? 1 : 0, is_same)", "is_same"
)
VALUES = ("a", "short(n)", "double(real)", "make_uint3(n, m, a)")
SHUFFLES = _outs(
    *(f"g.{call}" for value in VALUES for call in (f"shfl({value}, m % g.size())", f"shfl_up({value}, m % 40)")),
    *(f"g.shfl_down({value}, m % 40)" for value in VALUES),
)
TILE_SHUFFLES = _outs("g.shfl(a, m)", "g.shfl_xor(a, m % g.size())", "g.shfl_xor(short(n), 0)")
OPERATIONS = [f"a, cg::{name}<T>()" for name in ("plus", "less", "greater", "bit_and", "bit_or", "bit_xor")]
OPERATIONS += ["float(real), cg::plus<float>()"]
REDUCTIONS = _outs(*(f"cg::reduce(g, {operands})" for operands in OPERATIONS))
SCANS = _outs(
    *(
        f"cg::{kind}_scan(g, {operands})"
        for kind in ("inclusive", "exclusive")
        for operands in ("a", "float(real)", "a, cg::greater<T>()", "a, Mix()")
    )
)
IN_A_WARP = (SIZES + PLACE + VOTES + MASKS, SHUFFLES, REDUCTIONS + "out(cg::reduce(g, a, Mix()));", SCANS)
INDEXES = _outs(
    *(f"block.{name}()" for name in ("group_index", "thread_index", "group_dim", "dim_threads")),
    *(f"g.{name}()" for name in ("num_blocks", "block_rank", "block_index", "dim_blocks", "group_dim", "is_valid")),
)


def groups():
    for group in TILES:
        for code in (*IN_A_WARP, TILE_SHUFFLES + EXCHANGE):
            yield Check(BLOCK + group + code)
    for group in COALESCED:
        for code in IN_A_WARP:
            yield Check(BLOCK + group + code)
    for group in LARGE_TILES:
        for code in (
            SIZES + PLACE + VOTES + EXCHANGE + _outs("g.shfl(a, 37)", "g.shfl(short(n), 0)"),
            REDUCTIONS,
            SCANS,
        ):
            yield Check(BLOCK + group + code, threads=256)
    # NVIDIA declares thread_group::num_threads(), and does not define it.
    for group in OF_ANY_KIND:
        yield Check(BLOCK + group + _outs("g.size()", "g.thread_rank()") + EXCHANGE, threads=72)
    yield Check(f"{BLOCK} auto g = cg::this_grid(); {SIZES} {INDEXES}")


def _lanes():
    yield _outs(*(f"cub::{name}()" for name in ("LaneId", "LaneMaskLt", "LaneMaskLe", "LaneMaskGt", "LaneMaskGe")))
    yield _outs("CUB_PTX_WARP_THREADS", "CUB_PTX_LOG_WARP_THREADS", "CUB_WARP_THREADS(0)", "CUB_LOG_WARP_THREADS(0)")
    yield _outs("CUB_MAX(n, m)", "CUB_MIN(n, m)", "cub::RowMajorTid(8, 12, 1)", "cub::IADD3(n, m, a)")
    yield _outs("cub::WarpMask<8>(lane / 8)", "cub::WarpMask<32>(warp)", "cub::WarpMask<24>(1)")
    yield _outs("cub::MatchAny<3>(n)", "cub::MatchAny<2, 20>(n)")
    for name in ("WARP_ANY", "WARP_ALL", "WARP_BALLOT"):
        masks = ("every", "lane < 16 ? 0xffff : 0xffff0000")
        yield _outs(*(f"cub::{name}({vote}, {mask})" for vote in ("self == 40", "self != 40") for mask in masks))
    for lanes in (8, 32):
        yield _outs(
            f"cub::ShuffleUp<{lanes}>(Line{{n, m}}, n % 8, m % {lanes}, every)",
            f"cub::ShuffleDown<{lanes}>(char(n), n % 8, m % {lanes}, every)",
            f"cub::ShuffleIndex<{lanes}>(a, m, every)",
        )
    for name, width in itertools.product(("UP", "DOWN", "IDX"), (8, 32)):
        yield f"out(cub::SHFL_{name}_SYNC(n, m % 32, {32 - width} << 8 | a % 32, every))"
    yield _outs("cub::SHFL_IDX_SYNC(n, m, every)", "cub::CTA_SYNC_AND(self != 40)", "cub::CTA_SYNC_OR(self == 40)")
    yield _outs("cub::FMUL_RZ(real, real)", "cub::FFMA_RZ(real, real, real)")
    roundings = ("QUOTIENT_FLOOR", "QUOTIENT_CEILING", "ROUND_DOWN_NEAREST", "ROUND_UP_NEAREST")
    yield _outs(*(f"CUB_{name}(self, 6)" for name in roundings))
    yield _outs("CUB_SMEM_BANKS(0)", "CUB_LOG_SMEM_BANKS(0)", "CUB_PTX_LOG_SMEM_BANKS", "CUB_MAX_DEVICES")
    for name in ("SHR_ADD", "SHL_ADD"):
        yield f"out(cub::{name}(n, m % 40, a))"
    yield _outs("cub::BFE(n, m % 40, self % 40)", "cub::BFE(n, a, b)", "cub::BFE(Word(n) * m, m % 64, self % 40)")
    yield "cub::BFI(a, n, m, m % 40, self % 40); out(a); cub::BFI(a, n, m, b, a); out(a)"
    yield "out(cub::PRMT(n, m, m / 8))"
    for load, store in (("CA", "WB"), ("CG", "CG"), ("CS", "CS"), ("CV", "WT"), ("VOLATILE", "VOLATILE")):
        yield f"""Line* line = reinterpret_cast<Line*>(global_cells) + self;
            cub::ThreadStore<cub::STORE_{store}>(line, Line{{n, m}}); out(cub::ThreadLoad<cub::LOAD_{load}>(line))"""


def _collective(class_, *statements):
    """Each statement has an object C(storage), and in a warp's class a storage for each logical warp."""
    return f"using C = cub::{class_}; __shared__ C::TempStorage storage[32];" + "__syncthreads();".join(statements)


def _warps():
    for lanes in (4, 24, 32):
        width = 32 if lanes == 24 else lanes
        c, rank = f"C(storage[self / {width}])", f"lane % {width}"
        calls = {
            "WarpReduce<unsigned": [
                *(f"a = {c}.{call}; if ({rank} == 0) out(a);" for call in ("Sum(n)", "Sum(n, 3)")),
                *(f"a = {c}.Reduce(n, Mix(){valid}); if ({rank} == 0) out(a);" for valid in ("", f", {lanes - 1}")),
                *(
                    f"a = {c}.{end}Segmented{call}; if ({rank} == 0 || ({head})) out(a);"
                    for end, head in (("Head", "self % 7 == 0"), ("Tail", "self % 7 == 1"))
                    for call in ("Sum(n, self % 7 == 0)", "Reduce(n, self % 7 == 0, Mix())")
                ),
            ],
            "WarpReduce<float": [f"const float sum = {c}.Sum(real); if ({rank} == 0) out(sum);"],
            "WarpScan<unsigned": [
                *(
                    f"{c}.{kind}Sum(n, a{total}); out(a); out(b);"
                    for kind in ("Inclusive", "Exclusive")
                    for total in ("", ", b")
                ),
                *(f"{c}.InclusiveScan(n, a, Mix(){total}); out(a); out(b);" for total in ("", ", b")),
                *(f"{c}.ExclusiveScan(n, a, 9u, Mix(){total}); out(a); out(b);" for total in ("", ", b")),
                *(f"{c}.ExclusiveScan(n, a, Mix(){total}); if ({rank}) out(a); out(b);" for total in ("", ", b")),
                f"{c}.Scan(n, a, b, Mix()); out(a); if ({rank}) out(b);",
                f"{c}.Scan(n, a, b, 9u, Mix()); out(a); out(b);",
                f"out({c}.Broadcast(n, 3));",
            ],
            "WarpScan<float": [
                f"float sum; {c}.{kind}Sum(real, sum); out(sum);" for kind in ("Inclusive", "Exclusive")
            ],
        }
        for class_, statements in calls.items():
            yield _collective(f"{class_}, {lanes}>", *(f"if ({rank} < {lanes}) {{ {code} }}" for code in statements))


ITEMS = "T items[3] = {n, m, a}; [[maybe_unused]] T* const data = reinterpret_cast<T*>(global_cells);"
FILL = "for (int i = 0; i < 3; ++i) data[3 * self + i] = items[i]; __syncthreads();"
READ = "__syncthreads(); for (int i = 0; i < 3; ++i) out(data[3 * self + i]);"
LESS = "[](T first, T second) { return first < second; }"


def _layouts_of_warps():
    for lanes, size in ((8, ", 8"), (32, "")):
        c, part = f"C(storage[self / {lanes}])", f"data + self / {lanes} * {3 * lanes}"
        for algorithm in ("DIRECT", "STRIPED", "TRANSPOSE"):
            load, store = (
                f"Warp{verb}<T, 3, cub::WARP_{verb.upper()}_{algorithm}{size}>" for verb in ("Load", "Store")
            )
            yield FILL + _collective(load, f"{c}.Load({part}, items, 20, 7u); out.each(items);")
            yield FILL + _collective(store, f"{c}.Store({part}, items, 20);") + READ
        for name in ("BlockedToStriped", "StripedToBlocked"):
            yield _collective(f"WarpExchange<T, 3{size}>", f"{c}.{name}(items, items); out.each(items);")
        yield _collective(f"WarpMergeSort<T, 3{size}>", f"{c}.Sort(items, {LESS}); out.each(items);")
    for limits in ("", ", 200", ", 200, 7u"):
        yield f"{FILL} cub::LoadDirectWarpStriped(self, data, items{limits}); out.each(items)"
    for limits in ("", ", 200"):
        yield f"{FILL} cub::StoreDirectWarpStriped(self, data, items{limits}); {READ}"


def _blocks(threads, x):
    c, y = "C(storage[0])", threads // x

    def of_block(class_, *statements):
        return _collective(class_, *statements).replace("storage[32]", "storage[1]")

    for algorithm in ("DIRECT", "STRIPED", "VECTORIZE", "TRANSPOSE", "WARP_TRANSPOSE", "WARP_TRANSPOSE_TIMESLICED"):
        load, store = (
            f"Block{verb}<T, {x}, 3, cub::BLOCK_{verb.upper()}_{algorithm}, {y}>" for verb in ("Load", "Store")
        )
        yield FILL + of_block(load, *(f"{c}.Load(data, items{end}); out.each(items);" for end in (", 200, 7u", "")))
        for end in (", 200", ""):
            yield f"{FILL} items[1] = b;" + of_block(store, f"{c}.Store(data, items{end});") + READ
    exchange = f"BlockExchange<T, {x}, 3, false, {y}>"
    for name in ("BlockedToStriped", "StripedToBlocked", "BlockedToWarpStriped", "WarpStripedToBlocked"):
        yield of_block(exchange, f"{c}.{name}(items); out.each(items);")
    places = "int places[3]; for (int i = 0; i < 3; ++i) places[i] = (3 * self + i) * 5 % (3 * threads);"
    for name in ("ScatterToBlocked", "ScatterToStriped"):
        yield of_block(exchange, f"{places} {c}.{name}(items, items, places); out.each(items);")
    for algorithm in ("RAKING", "WARP_REDUCTIONS"):
        yield of_block(
            f"BlockReduce<Line, {x}, cub::BLOCK_REDUCE_{algorithm}, {y}>",
            *(
                f"{{ const Line all = {c}.Reduce(Line{{n | 1, m}}, Compose(){valid}); if (self == 0) out(all); }}"
                for valid in ("", ", 70")
            ),
        )
    for algorithm in ("RAKING", "WARP_SCANS"):
        yield "Line line = {n | 1, m}, all;" + of_block(
            f"BlockScan<Line, {x}, cub::BLOCK_SCAN_{algorithm}, {y}>",
            f"{c}.InclusiveScan(line, line, Compose(), all); out(line); out(all);",
            f"{c}.ExclusiveScan(line, line, Line{{3, 4}}, Compose(), all); out(line); out(all);",
        )
    inner = "cub::BLOCK_SCAN_WARP_SCANS"
    options = f"true, {inner}, cudaSharedMemBankSizeFourByte"
    rank = f"int ranks[3], prefix[1]; {c}.RankKeys(items, ranks, cub::BFEDigitExtractor<T>(2, 3), prefix);"
    for is_descending in ("false", "true"):
        classes = [f"Rank<{x}, 3, {is_descending}, {options}"]
        # NVIDIA's gives nonsense in a block of several rows.
        classes += [f"RankMatch<{x}, 3, {is_descending}, {inner}"] * (y == 1)
        for class_ in classes:
            for result in ("out.each(ranks);", "if (self < 8) out(prefix[0]);"):
                yield of_block(f"BlockRadix{class_}, {y}>", rank + result)
    values = "T others[3] = {3 * self, 3 * self + 1, 3 * self + 2};"
    for name in ("Sort", "SortDescending", "SortBlockedToStriped"):
        sort = f"{values} {c}.{name}(items, others, 2, 8); out.each(items); out.each(others);"
        yield of_block(f"BlockRadixSort<T, {x}, 3, T, 4, {options}, {y}>", sort)
    if threads == 128:
        yield of_block(f"BlockMergeSort<T, {x}, 3, cub::NullType, {y}>", f"{c}.Sort(items, {LESS}); out.each(items);")
    for name in ("FlagHeads", "FlagTails"):
        yield of_block(
            f"BlockDiscontinuity<T, {x}, {y}>", f"int flags[3]; {c}.{name}(flags, items, {LESS}); out.each(flags);"
        )
    for name in ("SubtractLeft", "SubtractRight"):
        yield of_block(
            f"BlockAdjacentDifference<T, {x}, {y}>", f"{values} {c}.{name}(items, others, Mix()); out.each(others);"
        )
    for call in ("Offset(n, a, 33); if (self + 33 < threads) out(a);", "Rotate(n, a, 33); out(a);"):
        yield of_block(f"BlockShuffle<T, {x}, {y}>", f"{c}.{call}")
    for algorithm in ("SORT", "ATOMIC"):
        yield "__shared__ unsigned counts[16]; for (T& item : items) item %= 16;" + of_block(
            f"BlockHistogram<T, {x}, 3, 16, cub::BLOCK_HISTO_{algorithm}, {y}>",
            f"{c}.Histogram(items, counts);",
            "out(counts[self % 16]);",
        )
    yield f"using L = cub::BlockRakingLayout<T, {threads}>; __shared__ L::TempStorage storage;" + _outs(
        *(f"int(L::{name})" for name in ("RAKING_THREADS", "SEGMENT_LENGTH", "GRID_ELEMENTS", "UNGUARDED")),
        "int(L::PlacementPtr(storage, self) - L::RakingPtr(storage, lane))",
    )


def cub():
    yield from map(Check, (*_lanes(), *_warps()))
    yield from (Check(ITEMS + code) for code in _layouts_of_warps())
    for threads, x in ((96, 96), (96, 8), (128, 128), (128, 8)):
        yield from (Check(ITEMS + code, threads=threads, row_length=x) for code in _blocks(threads, x))
    for type_ in ("int", "unsigned long long", "float", "double"):
        bits = "cub::Traits<T>::UnsignedBits bits; __builtin_memcpy(&bits, &a, sizeof a);"
        calls = ("Max()", "Lowest()", "TwiddleIn(bits)", "TwiddleOut(bits)")
        yield Check(bits + _outs(*(f"cub::Traits<T>::{call}" for call in calls)), type_)
