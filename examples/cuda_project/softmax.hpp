#pragma once

#include <cuda_runtime.h>

// Replaces each row of a matrix in device memory by its softmax.
cudaError_t softmax(float* matrix, int rows, int columns);
