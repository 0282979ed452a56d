// One HIP compile, from its command to its object and depfile.
#pragma once

#include "compiler.hpp"
#include "options.hpp"

namespace hipwright {

Status run_compile(const Compiler& compiler, Compile compile, const Options& options);

}  // namespace hipwright
