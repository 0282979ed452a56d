"""Every kind of built file is read, and every other file gets a message that says what it is."""

import os
import struct

import pytest

from support import containers
from support.process import run

NAMES = {
    "filter(float*, int)",
    "ops::reverse(int*)",
    "spiller",
    "void ops::scale<_Float16, 5>(_Float16*)",
    "void ops::scale<float, 3>(float*)",
}
OTHER = 'extern "C" __global__ void other(int* out) { *out = 1; }\nint main() {}'
BOTH = ("gfx1030", "gfx90a")
WINDOWS = "--target=x86_64-pc-windows-msvc"


def contents(inspect, *files):
    return sorted((kernel["name"], kernel["architecture"]) for kernel in inspect.kernels(*files))


def each(names, targets=BOTH):
    return sorted((name, target) for name in names for target in targets)


@pytest.fixture
def write(tmp_path):
    def write(data):
        (tmp_path / "input").write_bytes(data)
        return tmp_path / "input"

    return write


@pytest.fixture(scope="module")
def images(clang):
    return [clang.code_object(clang.sample, target).read_bytes() for target in BOTH]


@pytest.fixture(scope="module")
def objects(clang):
    return [clang.object(clang.sample), clang.object(OTHER)]


def test_objects_libraries_and_programs(inspect, clang, objects, tmp_path):
    assert contents(inspect, objects[0]) == each(NAMES)
    (tmp_path / "notes.txt").write_text("odd")
    clang.tool("llvm-ar", "rc", tmp_path / "static.a", tmp_path / "notes.txt", *objects)
    clang.link(tmp_path / "shared.so", "-shared", *objects)
    clang.link(tmp_path / "program", "-s", *objects)
    for name in ("static.a", "shared.so", "program"):
        assert contents(inspect, tmp_path / name) == each(NAMES | {"other"}), name


@pytest.fixture
def members(objects, tmp_path):
    """One short name and one long one, which each format stores in its own way."""
    paths = [tmp_path / "a.o", tmp_path / "a folder" / "a member with a long name.o"]
    for path, built in zip(paths, objects, strict=True):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(built.read_bytes())
    return paths


@pytest.mark.parametrize("option", ["--format=gnu", "--format=bsd", "--format=darwin", "--thin"])
def test_each_archive_format_is_read_and_checked(inspect, clang, members, tmp_path, option):
    archive = tmp_path / "static.a"
    run(
        clang.sdk.tool("llvm-ar"), "rc", option, archive.name, *(m.relative_to(tmp_path) for m in members), cwd=tmp_path
    )
    assert contents(inspect, archive) == each(NAMES | {"other"})
    assert {kernel["file"] for kernel in inspect.kernels(archive)} == {str(archive)}
    inspect("check", archive, "--max-spills", 0, status=1)
    members[1].write_bytes(members[1].read_bytes()[:-100])
    clang.tool("llvm-ar", "rcS", option, tmp_path / "cut.a", *members)
    inspect.fails(3, f"cut.a: member '.*{members[1].name}': truncated", "kernels", tmp_path / "cut.a")


def test_archives_inside_archives(inspect, clang, members, tmp_path):
    inner, middle, outer, thin = (tmp_path / f"{name}.a" for name in ("inner", "middle", "outer", "thin"))
    clang.tool("llvm-ar", "rc", "--format=bsd", inner, members[0])
    run("ar", "rcS", middle, inner)
    run("ar", "rcS", outer, members[1], middle)
    assert contents(inspect, outer) == each(NAMES | {"other"})
    inspect("check", outer, "--max-spills", 0, status=1)

    run("ar", "rc", tmp_path / "both.a", *members)
    run("ar", "rcT", thin, tmp_path / "both.a")
    assert contents(inspect, thin) == each(NAMES | {"other"})
    (tmp_path / "both.a").unlink()
    inspect.fails(3, "thin.a: member '.*both.a': cannot open it", "kernels", thin)


def test_a_member_that_cannot_be_read_is_refused_by_name(inspect, members, write):
    readable = ("readable.o", members[1].read_bytes())
    deep = members[0].read_bytes()
    for _ in range(16):
        deep = containers.archive(("deep.a", deep))
    for member, message in [
        (b"!<thin>\n", "is a thin archive"),
        (b"<bigaf>\n" + members[0].read_bytes(), "seems to hold device code"),
        (deep, "nested deeper than the limit of 16"),
    ]:
        archive = write(containers.archive(readable, ("odd", member)))
        inspect.fails(3, f"member 'odd': .*{message}", "check", archive, "--max-spills", 0)
    lists_itself = containers.archive(("input", b"")).replace(b"<arch>", b"<thin>")
    inspect.fails(3, "nested deeper than the limit of 16", "kernels", write(lists_itself))
    for name, message in [("/9", "an archive member's name needs"), ("#1/99", "name needs"), ("#1/x", "name length")]:
        inspect.fails(3, message, "kernels", write(containers.archive((name, b"text"))))


def test_windows_objects_libraries_and_dlls(inspect, clang, tmp_path):
    objects = [clang.object(source, WINDOWS) for source in (clang.sample, OTHER)]
    assert objects[0].read_bytes().startswith(b"\x64\x86")
    assert contents(inspect, objects[0]) == each(NAMES)
    objects = [os.path.relpath(path) for path in objects]  # lld-link takes /tmp for an option
    clang.tool("lld-link", "/lib", f"/out:{tmp_path}/static.lib", *objects)
    clang.tool("lld-link", "/dll", "/noentry", "/force", f"/out:{tmp_path}/k.dll", *objects)
    run("objcopy", "-O", "pe-bigobj-x86-64", objects[0], tmp_path / "big.obj")
    assert contents(inspect, tmp_path / "big.obj") == each(NAMES)
    for name in ("static.lib", "k.dll"):
        assert contents(inspect, tmp_path / name) == each(NAMES | {"other"}), name


def test_what_the_newer_compilers_write(inspect, clang):
    for flags, magic, first_clang in [
        (["--cuda-device-only"], containers.MAGIC, 15),
        (["--offload-compress"], b"CCOB", 21),
        (["--offload-new-driver"], containers.MAGIC, 21),
        (["--offload-new-driver", "--offload-compress"], b"CCOB", 23),
    ]:
        if clang.version >= first_clang:
            built = clang.object(clang.sample, *flags)
            assert magic in built.read_bytes()
            assert contents(inspect, built) == each(NAMES), flags
            inspect("check", built, "--max-vgprs", 999)


@pytest.mark.parametrize("method", ["zlib", "zstd"])
@pytest.mark.parametrize("version", [1, 2, 3])
def test_compressed_bundles_in_a_row(inspect, images, write, version, method):
    first, second = (containers.compressed(containers.bundle(i), version, method) for i in images)
    assert contents(inspect, write(first + bytes(7) + second)) == each(NAMES)


def test_offload_binaries(inspect, images, write):
    assert contents(inspect, write(containers.offload_binary(*images))) == each(NAMES)
    one_each = b"".join(containers.offload_binary(image, version=1) for image in images)
    assert contents(inspect, write(one_each)) == each(NAMES)


def test_a_code_object_whose_metadata_names_no_target(inspect, images, write):
    nameless = images[0].replace(b"amdhsa.target", b"amdhsa.ignore")
    assert contents(inspect, write(nameless)) == each(NAMES, ["gfx1030"])


def test_relocatable_device_code_is_read_after_the_link(inspect, clang, tmp_path):
    source = OTHER + "\nstatic __global__ void local(int* out) { *out = 2; }"
    source += "\nconst void* keep() { return (const void*)local; }"
    relocatable = clang.object(source, "-fgpu-rdc")
    unlinked = [relocatable, clang.object(source, "-fgpu-rdc", WINDOWS)]
    if clang.version >= 21:
        unlinked.append(clang.object(source, "-fgpu-rdc", "--offload-new-driver"))
    for file in unlinked:
        inspect.fails(3, "holds only LLVM bitcode.*inspect the linked program", "kernels", file)
    targets = [f"--offload-arch={target}" for target in BOTH]
    clang.link(tmp_path / "program", "-fgpu-rdc", "--hip-link", "-nogpulib", *targets, relocatable)
    assert contents(inspect, tmp_path / "program") == each({"other", "local(int*)"})


def test_spirv(inspect, images, write):
    spirv = struct.pack("<5I", 0x07230203, 0x10600, 0, 1, 0)
    inspect.fails(3, "holds only SPIR-V", "kernels", write(containers.bundle(spirv)))
    mixed = inspect("kernels", write(containers.bundle(spirv, images[0])))
    assert "also holds SPIR-V" in mixed.stderr
    assert "5 kernels" in mixed.stdout

    check = ["check", write(containers.bundle(spirv, images[0])), "--max-vgprs", 999]
    inspect.fails(3, "cannot be checked: it holds SPIR-V.*give --arch", *check)
    assert "Within budget: 5 kernels" in inspect(*check, "--arch", "gfx*").stdout


def test_a_check_does_not_pass_an_archive_with_bitcode(inspect, clang, objects, tmp_path):
    (tmp_path / "rdc.o").write_bytes(clang.object(OTHER, "-fgpu-rdc").read_bytes())
    mixed = tmp_path / "mixed.a"
    clang.tool("llvm-ar", "rc", mixed, objects[0], tmp_path / "rdc.o")
    assert "also holds LLVM bitcode" in inspect("kernels", mixed).stderr
    message = "mixed.a: member 'rdc.o': cannot be checked: it holds LLVM bitcode.*inspect the linked program"
    for options in (["--max-vgprs", 999], ["--baseline", tmp_path / "baseline", "--update"]):
        inspect.fails(3, message, "check", mixed, "--arch", "gfx1030", *options)


def test_files_without_kernels(inspect, clang, objects):
    inspect.fails(3, "/bin/sh: holds no device code", "kernels", "/bin/sh")
    variable = clang.object("__device__ int counter;")
    inspect.fails(3, "holds device code, but no kernels", "kernels", variable)
    assert "warning: /bin/sh: holds no device code" in inspect("kernels", "/bin/sh", *objects).stderr


def test_files_of_other_kinds(inspect, clang, objects, write, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    run("objcopy", "--only-keep-debug", objects[0], tmp_path / "debug")
    for name, message in [
        ("missing", "cannot open it: No such file"),
        (".", "is a folder"),
        ("pipe", "name a regular file"),
        ("debug", "its device code was moved out"),
    ]:
        inspect.fails(3, message, "kernels", tmp_path / name)
    inspect.fails(3, "input: is empty", "kernels", write(b""))
    inspect.fails(3, "input: is not an object file", "kernels", write(b"int main() {}\n"))


def test_truncated_files(inspect, clang, images, objects, write, tmp_path):
    clang.tool("llvm-ar", "rc", tmp_path / "static.a", *objects)
    plain = containers.bundle(*images)
    for data in [
        images[0],
        objects[0].read_bytes(),
        clang.object(clang.sample, WINDOWS).read_bytes(),
        (tmp_path / "static.a").read_bytes(),
        plain,
        containers.compressed(plain, 1, "zlib"),
        containers.compressed(plain, 3, "zstd"),
        containers.offload_binary(*images),
    ]:
        for size in (30, len(data) // 2, len(data) - 3):
            inspect.fails(3, "input: truncated or corrupt", "kernels", write(data[:size]))


def test_corrupt_files_and_limits(inspect, images, write):
    plain = containers.bundle(*images)
    shared = containers.MAGIC + struct.pack("<Q", 2) + struct.pack("<3Q", 80, 99, 0) * 2 + bytes(99)
    for data, message in [
        (containers.MAGIC + struct.pack("<Q", 2**60), r"claims \d+ entries, and the limit is 4096"),
        (shared, "entries of a bundle overlap"),
        (plain + b"junk", "no known kind of bundle starts at offset"),
        (containers.bundle(b"junk"), "not an AMD GPU code object"),
        (containers.compressed(plain, raw_size=2**50), "the limit is 4294967296"),
        (containers.compressed(plain, raw_size=2**31), "shorter than its header says"),
        (containers.compressed(plain, raw_size=10), "cannot decompress"),
        (containers.compressed(containers.compressed(plain)), "holds something else"),
        (containers.compressed(plain, version=4), "version 4.*newer hipwright-inspect"),
        (containers.offload_binary(*images, version=3), "version 3.*newer hipwright-inspect"),
        (containers.with_metadata(images[0], b"\xc1"), "not valid MessagePack"),
        (containers.with_metadata(images[0], b"\xdd\xff\xff\xff\xff"), "not valid MessagePack"),
        (containers.with_metadata(images[0], b"\x91" * 40), "deeper than the limit of 32"),
        (images[0].replace(b".vgpr_count", b".vgpr_c0unt"), r"has no \.vgpr_count"),
        (images[0].replace(b"spiller.kd", b"spoiler.kd", 1), "missing symbol 'spoiler'"),
        (images[0].replace(b"AMDGPU\0", b"AMDCPU\0"), "without kernel metadata"),
    ]:
        inspect.fails(3, message, "kernels", write(data))


def test_very_long_symbols(inspect, clang):
    def with_symbol(symbol):
        return clang.code_object(f'__global__ void k() asm("{symbol}");\n__global__ void k() {{}}', "gfx1030")

    assert inspect.kernels(with_symbol(f"_Z1f{'P' * 32_000}i"))[0]["name"] == f"f(int{'*' * 32_000})"
    too_deep = f"_Z1f{'P' * 200_000}i"
    assert inspect.kernels(with_symbol(too_deep))[0]["name"] == too_deep
    inspect.fails(3, "longer than the limit of 1048576 bytes", "kernels", with_symbol("k" * 2**20))


def test_an_error_names_the_archive_member(inspect, clang, objects, tmp_path):
    member = tmp_path / "a-member-with-a-long-name.o"
    member.write_bytes(objects[0].read_bytes()[:-100])
    run("ar", "rcS", tmp_path / "static.a", objects[1], member)
    inspect.fails(3, f"static.a: member '{member.name}': truncated", "kernels", tmp_path / "static.a")
