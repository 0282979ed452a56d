// Kernels that spill nothing themselves, and the functions that they call.
#include "prelude.hpp"

#define FUNCTION extern "C" __device__ __attribute__((noinline))
#define KERNEL(name) extern "C" __global__ void name([[maybe_unused]] float* values, [[maybe_unused]] int count)
#define MINE (values + __builtin_amdgcn_workitem_id_x())

#ifndef HELD
#define HELD 300
#endif

template <int Count>
__device__ __attribute__((always_inline)) void hold(volatile float* values) {
  float held[Count];
#pragma unroll
  for (int index = 0; index < Count; ++index) held[index] = values[index];
#pragma unroll
  for (int index = 0; index < Count; ++index) values[index] = held[index];
}

FUNCTION void light(float* values) { *values += 1; }
KERNEL(calls_light) { light(MINE); }
KERNEL(loops_over_light) {
  for (int step = 0; step < count; ++step) light(MINE + step);
}

// These keep only their return addresses.
FUNCTION void light_twice(float* values) {
  light(values);
  asm volatile("");
}
FUNCTION void light_thrice(float* values) {
  light_twice(values);
  asm volatile("");
}
KERNEL(reaches_light) { light_thrice(MINE); }

FUNCTION void array(float* values, int count) {
  float table[200] = {};
  for (int step = 0; step < count; ++step) table[static_cast<int>(values[step])] += 1;
  *values = table[count];
}
KERNEL(calls_array) { array(MINE, count); }

// As in the function behind assert(), the first byte is loaded from a fixed place.
FUNCTION void text(float* values, int count) {
  char letters[64] = "a text";
  letters[count] = 'x';
  *values = letters[0];
}
KERNEL(calls_text) { text(MINE, count); }

FUNCTION void volatile_local(float* values) {
  volatile float local = *values;
  *values = local + 1;
}
KERNEL(calls_volatile_local) { volatile_local(MINE); }

FUNCTION void heavy(float* values) { hold<HELD>(values); }
KERNEL(calls_heavy) { heavy(MINE); }

FUNCTION void heavy_twice(float* values) {
  heavy(values);
  asm volatile("");
}
FUNCTION void heavy_by_a_jump(float* values) { heavy_twice(values + 1); }
KERNEL(reaches_heavy) { heavy_by_a_jump(MINE); }

// Its spills lie further into the frame than an instruction's offset reaches.
FUNCTION void heavy_with_array(float* values, int count) {
  volatile float table[3000];
  table[count] = *values;
  hold<HELD>(values);
  *values = table[count + 1];
}
KERNEL(calls_heavy_with_array) { heavy_with_array(MINE, count); }

FUNCTION void scalars() {
  int held[120];
#pragma unroll
  for (int& value : held) asm volatile("s_mov_b32 %0, 1" : "=s"(value));
#pragma unroll
  for (const int value : held) asm volatile("" ::"s"(value));
}
KERNEL(calls_scalars) { scalars(); }

FUNCTION void recursive(float* values, int count) {
  if (count > 0) recursive(values, count - 1);
  hold<HELD>(values);
}
KERNEL(calls_recursive) { recursive(MINE, count); }

FUNCTION void light_recursive(float* values) {
  if (__builtin_amdgcn_readfirstlane(static_cast<int>(*values)) > 0) light_recursive(values + 1);
  asm volatile("");
}
KERNEL(calls_light_recursive) { light_recursive(MINE); }
