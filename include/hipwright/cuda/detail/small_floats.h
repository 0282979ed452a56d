// HIP's headers for bfloat16 and fp8 construct vectors, which have no constructors here. They get these subclasses.
#pragma once

namespace hipwright_cuda {

template <class Vector>
struct constructible : Vector {
  constructible() = default;
  __host__ __device__ constructible(Vector vector) : Vector(vector) {}
  template <class... Rest>
  __host__ __device__ constructible(float x, float y, Rest... rest) : Vector{x, y, rest...} {}
};
using constructible_float2 = constructible<float2>;
using constructible_float4 = constructible<float4>;

}  // namespace hipwright_cuda
