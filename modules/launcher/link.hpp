// Sees a link through. With relocatable device code, a linker's depfile lists clang's temporary objects. They are gone
// by the next build, which would therefore link again.
#pragma once

#include "depfile.hpp"
#include "system.hpp"

namespace hipwright {

// The rule of a linker's depfile, without the files that no longer exist.
Rule existing_link_inputs(std::string_view depfile);

Status run_link(const Words& command, bool checks_variants);

}  // namespace hipwright
