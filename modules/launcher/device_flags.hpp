// The changes to a compile's flags that depend on its other flags: DEVICE_DEBUG, LINE_INFO and host-only flags.
#pragma once

#include "command.hpp"
#include "options.hpp"

namespace hipwright {

// Changes both the flags and the arguments, so that every later step sees the same command.
void adjust_device_flags(Compile& compile, const Options& options);

}  // namespace hipwright
