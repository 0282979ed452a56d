#pragma once

#include <hip/hip_runtime.h>

#include <cmath>
#include <vector>

#include "example.hpp"

struct Relu {
  template <class T>
  __host__ __device__ static T of(T x) {
    return x > 0 ? x : 0;
  }
};

struct Sigmoid {
  template <class T>
  __host__ __device__ static T of(T x) {
    return 1 / (1 + std::exp(-x));
  }
};

struct Silu {
  template <class T>
  __host__ __device__ static T of(T x) {
    return x * Sigmoid::of(x);
  }
};

struct Softplus {
  template <class T>
  __host__ __device__ static T of(T x) {
    return std::log1p(std::exp(x));
  }
};

// Applies the operation on the GPU, computing in T. Each instance has a source of its own.
template <class Operation, class T>
std::vector<float> activate(const std::vector<float>& input);
