// The HIP side, in plain C++ types, so that the bindings need no HIP compiler and the kernel no Python.
#pragma once

#include <vector>

int gpu_count();

// Throws std::runtime_error if the GPU cannot be used.
std::vector<float> softmax(std::vector<float> scores);
