// Guesses a source's headers without starting the compiler, so that they can be corrected before the first compile.
#pragma once

#include "../command.hpp"

namespace hipwright {

// The source, and what any line with #include leads to in the folders that the flags name, whatever its conditions.
// A wrong guess may only cost time, so the caller has to check the files that the compiler then lists.
Words likely_inputs(const Compile& compile);

}  // namespace hipwright
