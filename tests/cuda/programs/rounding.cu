// Directed rounding, against the host's own, for every pair of some awkward values.
#include <cfenv>
#include <cstring>
#include <limits>

#include "check.cuh"

constexpr int kValues = 16;

template <class T>
struct Table {
  T values[kValues];
  T results[kValues][kValues][3][5];
};

// clang-format off
__device__ void operate(float a, float b, float (&r)[3][5]) {
  r[0][0] = __fadd_rd(a, b), r[0][1] = __fsub_rd(a, b), r[0][2] = __fmul_rd(a, b), r[0][3] = __fdiv_rd(a, b);
  r[1][0] = __fadd_ru(a, b), r[1][1] = __fsub_ru(a, b), r[1][2] = __fmul_ru(a, b), r[1][3] = __fdiv_ru(a, b);
  r[2][0] = __fadd_rz(a, b), r[2][1] = __fsub_rz(a, b), r[2][2] = __fmul_rz(a, b), r[2][3] = __fdiv_rz(a, b);
  r[0][4] = __fsqrt_rd(a), r[1][4] = __fsqrt_ru(a), r[2][4] = __fsqrt_rz(a);
}
__device__ void operate(double a, double b, double (&r)[3][5]) {
  r[0][0] = __dadd_rd(a, b), r[0][1] = __dsub_rd(a, b), r[0][2] = __dmul_rd(a, b), r[0][3] = __ddiv_rd(a, b);
  r[1][0] = __dadd_ru(a, b), r[1][1] = __dsub_ru(a, b), r[1][2] = __dmul_ru(a, b), r[1][3] = __ddiv_ru(a, b);
  r[2][0] = __dadd_rz(a, b), r[2][1] = __dsub_rz(a, b), r[2][2] = __dmul_rz(a, b), r[2][3] = __ddiv_rz(a, b);
  r[0][4] = __dsqrt_rd(a), r[1][4] = __dsqrt_ru(a), r[2][4] = __dsqrt_rz(a);
}
// clang-format on

template <class T>
__global__ void fill(Table<T>* table) {
  operate(table->values[threadIdx.y], table->values[threadIdx.x], table->results[threadIdx.y][threadIdx.x]);
}

template <class T>
void compare() {
  using Limits = std::numeric_limits<T>;
  static Table<T> table = {
      {0, -T(0), 1, -1, 3, T(0.1), T(-7.3), 1 + Limits::epsilon(), Limits::max(), -Limits::max(), Limits::min(),
       -Limits::denorm_min(), 5 * Limits::denorm_min(), T(1e-20), Limits::infinity(), Limits::quiet_NaN()},
      {}};
  Table<T>* on_device = nullptr;
  CALL(cudaMalloc(&on_device, sizeof table));
  CALL(cudaMemcpy(on_device, &table, sizeof table, cudaMemcpyHostToDevice));
  fill<<<1, dim3(kValues, kValues)>>>(on_device);
  CALL(cudaMemcpy(&table, on_device, sizeof table, cudaMemcpyDeviceToHost));

  const int modes[] = {FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};
  for (int i = 0; i < kValues * kValues * 3; ++i) {
    const int row = i / 3 / kValues, column = i / 3 % kValues, mode = i % 3;
    const volatile T a = table.values[row], b = table.values[column];
    std::fesetround(modes[mode]);
    const volatile T expected[] = {a + b, a - b, a * b, a / b, std::sqrt(a)};
    std::fesetround(FE_TONEAREST);
    for (int operation = 0; operation < 5; ++operation) {
      const T want = expected[operation], got = table.results[row][column][mode][operation];
      HOST_EXPECT(want != want ? got != got : got == want && std::signbit(got) == std::signbit(want));
    }
  }
}

int main() {
  compare<float>();
  compare<double>();
  return report();
}
