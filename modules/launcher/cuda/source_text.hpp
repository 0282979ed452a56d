// What nvcc and clang read differently in the text of a CUDA source.
#pragma once

#include "../text.hpp"

namespace hipwright {

// nvcc accepts a launch spelt `kernel << <grid, block >> > ()`, as Visual Studio's formatter leaves it, and clang does
// not. This moves the spaces out of the brackets, and leaves everything else in its line and column.
std::string join_launch_brackets(std::string text);

// Whether a use of __CUDA_ARCH__ could come out differently for a GPU later than the reported one.
bool may_test_later_architecture(std::string_view text, int reported);

}  // namespace hipwright
