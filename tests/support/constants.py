"""A program whose host code reads the device's constants, and what it prints when nvcc builds it."""

CONSTANTS = r"""
#include <cstdio>
struct Mixed { char c; double d; short s[3]; };
template <class T> struct Box { T value; };
union Either { char c; int i; };
__device__ const float table[2][3] = {{1, 2, 3}, {4, 5, 6}};
__constant__ const int in_constant_memory[2] = {7, 8};
static __device__ constexpr Mixed mixed[2] = {{1, 2.5, {3, 4, 5}}, {6, 7.5, {8}}};
namespace inner {
__device__ const char text[] = "a%b@\"{, c";
extern __device__ const long mostly_zero[40] = {9, 10};
}
template <int N> __device__ const int counted[2] = {N, N + 1};
__device__ const Box<Box<int>> boxed = {{17}};
__device__ const Either either[2] = {{1}, {2}};
const Either* through_pointer = either;
__global__ void reads_table(float* p, int i) { *p = table[i][i]; }
int main(int one, char**) {
  const Box<int>* volatile box = &boxed.value;
  const Mixed* volatile row = mixed + one;
  std::printf("%g %d %g %s ", table[one][one], in_constant_memory[one], row->d, inner::text + one);
  std::printf("%ld %d %d %d\n", inner::mostly_zero[one], counted<15>[one], box->value, through_pointer[one].c);
}
"""
PRINTED = '5 8 7.5 %b@"{, c 10 16 17 2\n'
