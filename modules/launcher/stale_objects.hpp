// For Makefiles that read no depfiles. The launcher keeps its own, and a step before all compiles acts on them.
#pragma once

#include "depfile.hpp"

namespace hipwright {

void record_inputs(const std::string& folder, Rule rule);

// Deletes each object that is older than one of its inputs, or has lost one, so that make compiles it again.
void remove_stale_objects(const std::string& folder);

}  // namespace hipwright
