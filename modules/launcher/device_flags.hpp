// The changes to a compile's flags that the workarounds host_only_flags, user_fast_math and float_atomics ask for.
#pragma once

#include "command.hpp"
#include "options.hpp"

namespace hipwright {

// These change both the flags and the arguments, so that every later step sees the same command.

// Also takes the marks out, and gives their names.
Words adjust_device_flags(Compile& compile, const Options& options);

void append_flags(Compile& compile, const Flags& added);

// The flag as a device pass gets it, which is without a -Xarch_ or -Xclang in front.
const std::string& as_device_flag(const Flag& flag);

// The flags that hipcc takes from the environment.
Flags flags_in_environment(const Options& options);

}  // namespace hipwright
