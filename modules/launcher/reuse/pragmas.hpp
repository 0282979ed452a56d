// A pragma can hide one of the back end's warnings, or make it an error, and leaves no trace in the module.
#pragma once

#include "preprocessed_pass.hpp"

namespace hipwright {

// A digest of such pragmas and of where the module's functions stand among them. It is empty if there are none.
// `inputs` are the files that the pass reads.
std::string digest_of_pragmas(const PreprocessedPass& pass, const Words& inputs, std::string_view module);

}  // namespace hipwright
