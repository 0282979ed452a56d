// Digests of the compiler and what it uses. They go by content, so that they are the same on another machine.
#pragma once

#include "../compiler.hpp"

namespace hipwright {

std::string digest_of_file(const std::string& path);

// Covers the shared libraries of LLVM's that the program loads.
std::string digest_of_program(const std::string& path);

// For ccache, which sees neither the device libraries, nor the linker, nor a compiler behind a script.
std::string digest_of_toolchain(const Compiler& compiler, const Flags& flags);

}  // namespace hipwright
