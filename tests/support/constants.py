"""A program that reads the device's constants on the host, and what it prints when nvcc builds it."""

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
struct Named { int number; const char* name; const float* row; };
__device__ const Named named[2] = {{3, "x", table[0]}, {4, "y@z", table[1]}};
__host__ __device__ float twice(float x) { return 2 * x; }
__device__ float (*const functions[2])(float) = {twice, twice};
__host__ __device__ float apply(int i, float x) { return functions[i](x); }
__global__ void reads_table(float* p, int i) { *p = apply(i, table[i][i]); }
template <int N> __host__ __device__ constexpr unsigned low_bits() { return (1u << N) - 1; }
#define DOWN(x, n) (x >> n)
int main(int one, char**) {
  const Box<int>* volatile box = &boxed.value;
  const Mixed* volatile row = mixed + one;
  const Named* volatile entry = named + one;
  std::printf("%x %x %d ", low_bits<32>(), low_bits<4>(), DOWN(-8, 40) + DOWN(0x80000000u, 32));
  std::printf("%d %s %g ", entry->number, entry->name, entry->row[one]);
  std::printf("%g %d %g %s ", table[one][one], in_constant_memory[one], row->d, inner::text + one);
  std::printf("%ld %d %d %d\n", inner::mostly_zero[one], counted<15>[one], box->value, through_pointer[one].c);
}
"""
PRINTED = 'ffffffff f -1 4 y@z 5 5 8 7.5 %b@"{, c 10 16 17 2\n'
