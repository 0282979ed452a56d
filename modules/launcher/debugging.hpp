// DEVICE_DEBUG and LINE_INFO, which depend on the level and the debug information that a compile has by itself.
#pragma once

#include "compiler.hpp"
#include "options.hpp"

namespace hipwright {

// The last level in the flags that reaches a device pass. It is empty if that leaves device code unoptimised.
std::string device_level_in(const Flags& flags, bool has_cmake_level);

// What the marks and options ask for, given whether the device code would be optimised.
Flags flags_for_debugging(const Flags& flags, const Options& options, const Words& marks, bool is_optimised);

// Runs the compile with those flags.
Status compile_for_debugging(const Compiler& compiler, Compile compile, const Options& options, const Words& marks);

}  // namespace hipwright
