// The four commands.
#pragma once

#include "cli/options.hpp"
#include "support/error.hpp"

namespace hipwright {

ExitStatus run_command(const Options& options);

}  // namespace hipwright
