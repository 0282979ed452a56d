// What mathcheck prints.
#pragma once

#include <ostream>

#include "device.hpp"

namespace mathcheck {

// Holds a device to the promise of `cuda_fast`, and returns whether it kept it.
bool check_against_nvcc(std::ostream& out, const Device& device);

// These two have the format of the files in reference/.
void print_special_table(std::ostream& out, const Device& device);
void print_error_table(std::ostream& out, const Device& device);

void print_timings(std::ostream& out, const TimedDevice& standard, const TimedDevice& fast);

}  // namespace mathcheck
