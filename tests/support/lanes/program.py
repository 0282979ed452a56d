"""A CUDA program that runs checks and prints a digest of what each gave, so that two GPUs' outputs can be compared."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Check:
    """Statements that one block runs. The value and the type of whatever they pass to out() are compared.

    Each thread has `a` and `b` of type T, which are edge and seeded values; the seeded words `n` and `m`; a float
    `real` whose sums round; `self`, `lane` and `warp`; `cell` and `shared_cell`, which point to a T of its own; and
    the address of some `constants`.
    """

    code: str
    type: str = "unsigned int"
    threads: int = 96
    rounds: int = 1
    row_length: int = 8

    @property
    def key(self):
        return f"{' '.join(self.code.split())} [{self.type}, {self.threads} threads in rows of {self.row_length}]"


HEAD = r"""
#include <cstdio>
#include <type_traits>

using Word = unsigned long long;
constexpr unsigned every = 0xffffffff;

// The GPU of the recording has the old shuffles and votes only with a mask.
#ifdef __HIP__
#define FOR_NVIDIA(text) ""
#else
#define FOR_NVIDIA(text) text
#endif

struct Out {
  Word digest = 0;
  __device__ void add(Word word) { digest = (digest ^ word) * 0x9e3779b97f4a7c15 + 1, digest ^= digest >> 29; }
  template <class T>
  __device__ void operator()(T value) {
    add(sizeof(T) * 4 + std::is_floating_point<T>::value * 2 + std::is_signed<T>::value);
    Word words[(sizeof(T) + 7) / 8] = {};
    if constexpr (std::is_floating_point<T>::value) {
      if (value != value) return;
    }
    __builtin_memcpy(words, static_cast<const void*>(&value), sizeof value);
    for (Word word : words) add(word);
  }
  template <class T, int Size>
  __device__ void each(const T (&values)[Size]) {
    for (const T& value : values) (*this)(value);
  }
};

// The result of this operation shows the order of every operand and step.
struct Mix {
  __device__ unsigned operator()(unsigned first, unsigned second) const { return (first * 31 + 5) ^ second * 7; }
};
// This one is associative, and shows the order of the operands alone.
struct Line {
  unsigned slope, offset;
};
struct Compose {
  __device__ Line operator()(Line f, Line g) const { return {f.slope * g.slope, f.offset * g.slope + g.offset}; }
};

template <class T>
__device__ T from_bits(Word low, Word high) {
  const Word words[] = {low, high};
  T value;
  __builtin_memcpy(static_cast<void*>(&value), words, sizeof value);
  return value;
}

__device__ __attribute__((aligned(16))) Word global_cells[2 * 1024], digests[256];

#define CHECK(number, Type, values, rounds, ...)                                                         \
  __global__ void check_##number() {                                                                     \
    using T = Type;                                                                                      \
    __shared__ __attribute__((aligned(16))) Word shared_cells[2 * 256];                                  \
    const unsigned self = threadIdx.y * blockDim.x + threadIdx.x, threads = blockDim.x * blockDim.y;     \
    [[maybe_unused]] const unsigned lane = self % 32, warp = self / 32;                                  \
    [[maybe_unused]] T* const cell = reinterpret_cast<T*>(global_cells) + self;                          \
    [[maybe_unused]] T* const shared_cell = reinterpret_cast<T*>(shared_cells) + self;                   \
    [[maybe_unused]] const void* const constants = values;                                               \
    Out out;                                                                                             \
    _Pragma("unroll 1") for (unsigned round = 0; round < rounds; ++round) {                              \
      const unsigned row = (round * threads + self) * 37 % (sizeof values / sizeof *values);             \
      [[maybe_unused]] T a = from_bits<T>(values[row][0], values[row][1]), b = from_bits<T>(values[row][1], row); \
      Out seed;                                                                                          \
      seed.add(row), seed.add(1);                                                                        \
      [[maybe_unused]] const unsigned n = static_cast<unsigned>(seed.digest), m = seed.digest >> 32;     \
      [[maybe_unused]] const float real = static_cast<float>(static_cast<int>(n)) * 0x1p-20f;            \
      { __VA_ARGS__; }                                                                                   \
      __syncthreads();                                                                                   \
    }                                                                                                    \
    digests[self] = out.digest;                                                                          \
  }
"""

MAIN = r"""
struct Job { void (*kernel)(); unsigned threads, row_length; };
const Job jobs[] = {JOBS};

int main() {
  for (const Job& job : jobs) {
    Word results[256], digest = 0;
    job.kernel<<<1, dim3(job.row_length, job.threads / job.row_length)>>>();
    if (const cudaError_t error = cudaMemcpyFromSymbol(results, digests, sizeof results)) {
      return std::fprintf(stderr, "Check %d: %s\n", static_cast<int>(&job - jobs), cudaGetErrorString(error)), 1;
    }
    for (unsigned i = 0; i < job.threads; ++i) digest = (digest + results[i]) * 0x9e3779b97f4a7c15;
    std::printf("%08llx\n", digest >> 32);
    std::fflush(stdout);
  }
  return cudaGetLastError() != cudaSuccess;
}
"""


def source(checks, headers, values_of):
    """values_of(type) gives rows of the bits of `a` and `b`."""
    tables = {check.type: tuple(values_of(check.type)) for check in checks}
    names = {rows: f"values_{number}" for number, rows in enumerate(dict.fromkeys(tables.values()))}
    lines = [*(f"#include <{header}>" for header in headers), HEAD]
    for rows, name in names.items():
        elements = ", ".join(f"{{{a:#x}, {b:#x}}}" for a, b in rows)
        lines.append(f"__device__ __attribute__((aligned(16))) Word {name}[][2] = {{{elements}}};")
    for number, check in enumerate(checks):
        code = " ".join(check.code.split())
        lines.append(f"CHECK({number}, {check.type}, {names[tables[check.type]]}, {check.rounds}, {code})")
    jobs = ", ".join(f"{{check_{number}, {check.threads}, {check.row_length}}}" for number, check in enumerate(checks))
    return "\n".join([*lines, MAIN.replace("JOBS", jobs)])
