// The four commands.
#pragma once

#include "error.hpp"
#include "options.hpp"

namespace hipwright {

ExitStatus run_command(const Options& options);

}  // namespace hipwright
