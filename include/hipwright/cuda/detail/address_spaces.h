// The functions that tell which kind of memory an address is in, and where in it.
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

// An address in shared or local memory is an offset there. Any other is the same in every space.
#define HIPWRIGHT_ADDRESS_SPACE(name, number)                                       \
  template <class Pointer = __attribute__((address_space(number))) char*>           \
  __device__ __forceinline__ size_t __cvta_generic_to_##name(const void* address) { \
    return (size_t)(Pointer)address;                                                \
  }                                                                                 \
  template <class Pointer = __attribute__((address_space(number))) char*>           \
  __device__ __forceinline__ void* __cvta_##name##_to_generic(size_t address) {     \
    return (void*)(Pointer)address;                                                 \
  }
HIPWRIGHT_ADDRESS_SPACE(global, 1)
HIPWRIGHT_ADDRESS_SPACE(shared, 3)
HIPWRIGHT_ADDRESS_SPACE(constant, 4)
HIPWRIGHT_ADDRESS_SPACE(local, 5)
#undef HIPWRIGHT_ADDRESS_SPACE

__device__ unsigned __isConstant(const void* address)
    HIPWRIGHT_REFUSED("on AMD GPUs constant memory is global memory, and an address does not tell them apart");
__device__ unsigned __isGridConstant(const void* address)
    HIPWRIGHT_REFUSED("on AMD GPUs a kernel's parameters have no kind of memory of their own");
