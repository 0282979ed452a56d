// With a speed setting, ccache goes first and sees the plain command. A hit then costs what it does without Hipwright,
// and is found from another checkout. On a miss ccache starts the launcher again, as its prefix_command.
#pragma once

#include "inputs.hpp"
#include "options.hpp"

namespace hipwright {

// Ends the depfile of a compile that went through the launcher, and so has the inputs of every pass.
inline const std::string complete_depfile_mark = "hipwright-all-passes:";

bool can_go_behind_ccache(const Compiler& compiler, const Options& options);

// Compiles the step, which has all of a source's passes, through ccache.
Outcome compile_through_ccache(const Compiler& compiler, const Step& step, const Options& options);

// What that tells the launcher behind ccache, or nothing if this launcher was not started so.
std::string take_call_from_ccache();

// ccache as a store of results. A cache that fails only loses them.
class Ccache {
 public:
  Ccache(Words program, Words assignments) : program_(std::move(program)), assignments_(std::move(assignments)) {}

  std::optional<std::string> fetch(const std::string& key) const;
  void store(const std::string& key, const std::string& path) const;

 private:
  std::optional<std::string> compile_key(const std::string& key, const Words& assignments) const;

  Words program_;
  Words assignments_;
};

// If ccache started the launcher on behalf of that class, plays the compiler's part, and says so.
bool hand_result_to_ccache(const Words& arguments);

// A compile as ccache hands it over, which may have other paths than the build tool's.
struct MissedCompile {
  Compiler compiler;
  Compile compile;
  Options options;
  Ccache ccache;
};

MissedCompile read_missed_compile(const std::string& call, const Words& command);

}  // namespace hipwright
