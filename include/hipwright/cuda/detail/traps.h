// The functions that stop a kernel.
#pragma once

__attribute__((noreturn)) __device__ __forceinline__ void __trap() { __builtin_trap(); }
__device__ __forceinline__ void __brkpt() { __builtin_debugtrap(); }
