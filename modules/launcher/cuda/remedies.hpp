// The errors of clang's for code that nvcc accepts, and for each an edit or a flag that gives the code nvcc's meaning.
// A remedy that guesses wrong leads to another error, and never to another program.
#pragma once

#include "amendments.hpp"

namespace hipwright {

// Tells whether there is something new to try.
bool remedy(Amendments& amendments, const std::vector<Diagnostic>& errors, bool is_device_pass);

// clang computes a shift of constants before shifts.hpp sees it, and only warns if it goes too far.
bool clamp_constant_shifts(Amendments& amendments, const std::vector<Diagnostic>& diagnostics);

}  // namespace hipwright
