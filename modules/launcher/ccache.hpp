// With a speed setting, ccache goes first and sees the plain command. A hit then costs what it does without Hipwright,
// and is found from another checkout. On a miss ccache starts the launcher again, as its prefix_command.
#pragma once

#include "inputs.hpp"
#include "options.hpp"
#include "reuse/ccache_store.hpp"

namespace hipwright {

// Ends the depfile of a compile that went through the launcher, and so has the inputs of every pass.
inline const std::string complete_depfile_mark = "hipwright-all-passes:";

bool can_go_behind_ccache(const Compiler& compiler, const Options& options);

// Compiles the step, which has all of a source's passes, through ccache.
Outcome compile_through_ccache(const Compiler& compiler, const Step& step, const Options& options);

// What that tells the launcher behind ccache, or nothing if this launcher was not started so.
std::string take_call_from_ccache();

// Where `clang -E` gives only the host's text, ccache runs that through the launcher too, which adds each GPU's.
bool is_preprocessor_run(const Words& command);
Status preprocess_every_pass(const Words& command);

// A compile as ccache hands it over, which may have other paths than the build tool's.
struct MissedCompile {
  Compiler compiler;
  Compile compile;
  Options options;
  Ccache ccache;
};

MissedCompile read_missed_compile(const std::string& call, const Words& command);

}  // namespace hipwright
