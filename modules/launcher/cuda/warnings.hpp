// A project's warning flags are meant for nvcc's host compiler, which is mostly GCC, and which never sees device code.
#pragma once

#include "amendments.hpp"

namespace hipwright {

// Keeps -Werror from the warnings that GCC would not have given. Tells whether that is something new to try.
bool demote_warnings(Amendments& amendments, const std::vector<Diagnostic>& errors);

// The output of a compile without the warnings about the style of device code, and with each other warning once.
std::string without_needless_warnings(Amendments& amendments, const std::string& output);

}  // namespace hipwright
