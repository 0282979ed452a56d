// Finds every file that a compile reads. clang's depfile has those of the host pass alone.
#pragma once

#include "compiler.hpp"

namespace hipwright {

struct Outcome {
  Status status;
  Words inputs;
  std::string errors = {};  // NOLINT(readability-redundant-member-init): of a quiet step, so most leave it out
};

// One run of the compiler, for some or all of a source's passes.
struct Step {
  Words arguments;
  Flags flags;  // those of the whole source
  std::string source;
  Words device_passes;
  std::string host_depfile;  // empty without a host pass
  Supervision supervision = {};
};

// The driver gives device passes no dependency flags, so these go past it.
std::string flag_that_writes_rule(const std::string& path, const std::string& target);

// The names of the device passes that the flags ask for.
Words device_passes_in(const Flags& flags);

// Preprocesses the passes, and gives the files that they read. Gives nothing if one fails.
std::optional<Words> scan_inputs(const Compiler& compiler, const Flags& flags, const std::string& source,
                                 const Words& passes);

// The same after a compile that went well. Throws Error if the compiler does not tell.
Words scan_after_success(const Compiler& compiler, const Step& step, const Words& passes);

// Whether a cache in front of the compiler would not see what only the device passes read.
bool hides_device_edits(const Compiler& compiler, const Flags& flags);

Outcome run_step(const Compiler& compiler, const Step& step, Words own_flags);

}  // namespace hipwright
