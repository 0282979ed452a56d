// A pragma can hide one of the back end's warnings, or make it an error, and leaves no trace in the module.
#pragma once

#include "../compiler.hpp"

namespace hipwright {

// A digest of such pragmas and of where the module's functions stand among them. It is empty if there are none.
// `flags` are those of one pass, and `inputs` the files that it reads.
std::string digest_of_pragmas(const Compiler& compiler, const Flags& flags, const std::string& source,
                              const Words& inputs, std::string_view module);

}  // namespace hipwright
