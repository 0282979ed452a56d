// The functions that stop a kernel.
#pragma once

__device__ __forceinline__ void __trap() { __builtin_trap(); }
__device__ __forceinline__ void __brkpt() { __builtin_debugtrap(); }
