// The functions that tell which kind of memory an address is in.
#pragma once

__device__ __forceinline__ unsigned __isShared(const void* address) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)address);
}
__device__ __forceinline__ unsigned __isLocal(const void* address) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void*)address);
}
__device__ __forceinline__ unsigned __isGlobal(const void* address) {
  return !__isShared(address) && !__isLocal(address);
}

__device__ unsigned __isConstant(const void* address)
    HIPWRIGHT_REFUSED("on AMD GPUs constant memory is global memory, and an address does not tell them apart");
__device__ unsigned __isGridConstant(const void* address)
    HIPWRIGHT_REFUSED("on AMD GPUs a kernel's parameters have no kind of memory of their own");
