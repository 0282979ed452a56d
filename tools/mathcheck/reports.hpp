// What mathcheck prints. `count` is the number of uniform inputs for each function.
#pragma once

#include <ostream>

#include "device.hpp"

namespace mathcheck {

// An emulator may not flush denormals where a GPU does.
enum class Denormals : bool { left_out, checked };

// Holds a device to the promise of `cuda_fast`, and returns whether it kept it.
bool check_against_nvcc(std::ostream& out, const Device& device, std::size_t count, Denormals denormals);

// These two have the format of the files in reference/.
void print_special_table(std::ostream& out, const Device& device);
void print_error_table(std::ostream& out, const Device& device, std::size_t count);

void print_timings(std::ostream& out, const TimedDevice& standard, const TimedDevice& fast, std::size_t count);

}  // namespace mathcheck
