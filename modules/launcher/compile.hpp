// One HIP compile, from its command to its object and depfile.
#pragma once

#include "compiler.hpp"
#include "options.hpp"

namespace hipwright {

Status run_compile(const Compiler& compiler, Compile compile, const Options& options);

// The part of that which ccache hands back after a miss (ccache.hpp).
Status run_behind_ccache(const std::string& call, const Words& command);

}  // namespace hipwright
