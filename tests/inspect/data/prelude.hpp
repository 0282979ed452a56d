// The little of HIP's headers that these kernels need. The real ones take seconds a compile.
#pragma once

// NOLINTBEGIN(bugprone-reserved-identifier): these are HIP's own names
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
// NOLINTEND(bugprone-reserved-identifier)

struct dim3 {
  unsigned x, y, z;
};
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, decltype(sizeof 0), void*);
extern "C" int hipSetupArgument(const void*, decltype(sizeof 0), decltype(sizeof 0));
extern "C" int hipLaunchByPtr(const void*);
