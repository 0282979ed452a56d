#pragma once

#include <hip/hip_runtime.h>

#include <vector>

#include "example.hpp"

constexpr int largest_size = 13;

// Squares a matrix with `size` rows and columns on the GPU.
std::vector<float> square(const std::vector<float>& matrix, int size);
