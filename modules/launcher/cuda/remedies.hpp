// The errors of clang's for code that nvcc accepts, and for each an edit or a flag that gives the code nvcc's meaning.
// A remedy that guesses wrong leads to another error, and never to another program.
#pragma once

#include "amendments.hpp"

namespace hipwright {

// Tells whether there is something new to try.
bool remedy(Amendments& amendments, const std::vector<Diagnostic>& errors, bool is_device_pass);

}  // namespace hipwright
