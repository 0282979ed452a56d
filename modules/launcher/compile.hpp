// One HIP compile, from its command to its object and depfile.
#pragma once

#include "compiler.hpp"
#include "options.hpp"

namespace hipwright {

Status run_compile(const Compiler& compiler, Compile compile, const Options& options);

// The part of that which ccache hands back after a miss (ccache.hpp).
Status run_behind_ccache(const std::string& call, const Words& command);

// The part of that which takes clang's place in the CUDA mode (cuda/stand_in.hpp), if the launcher was started so.
std::optional<Status> run_as_stand_in(const Words& command);

}  // namespace hipwright
