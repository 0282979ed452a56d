// Runs the compiler, through whatever the user put in front of it.
#pragma once

#include "command.hpp"
#include "system.hpp"

namespace hipwright {

// What stands between the launcher and clang. A script can hide anything, so this is found by trying, not by name.
struct Wrappers {
  bool are_present = false;
  bool include_ccache = false;
  bool pass_environment = true;
  bool pass_output = true;             // clang's standard output arrives unchanged, from a cache too
  bool may_miss_device_edits = false;  // a cache among them would not see what only a device pass reads
  bool take_joined_xclang = false;     // -Xclang=<flag> works through them
  bool take_prefix = false;            // CCACHE_PREFIX reaches ccache, and decides what it runs on a miss
  std::string ccache_prefix;           // ccache's own setting of that,
  std::string ccache_path;             // and of where it looks for programs
};

// cmd.exe takes 8,191 characters. On Linux, hipcc hands its whole command to a shell as one argument of up to 128 kB.
inline constexpr std::size_t longest_command_line = is_windows ? 7'000 : 100'000;

// The assignments with which ccache and sccache only run the compiler.
inline const Words caches_off = words_of({"CCACHE_DISABLE=1", "SCCACHE_NO_CACHE=1"});

// What a compile needs beyond its flags.
struct Supervision {
  bool is_quiet = false;  // the errors are returned, and not shown
  Words assignments;
  Watcher watcher;
};

class Compiler {
 public:
  // `assignments` are the NAME=value words in front of the command, which are in the environment by now.
  Compiler(Words assignments, Words program, bool protects_from_caches);

  const Words& program() const { return program_; }
  const Wrappers& wrappers() const { return wrappers_; }

  // The same compiler without the user's launchers.
  Compiler alone() const { return {{}, {program_.back()}, false}; }

  // The same compiler, with this program in clang's place.
  Compiler with_stand_in(const std::string& path) const;

  // Whether something in front of clang could choose flags by the source.
  bool may_add_flags() const;

  // Tells this compiler from one that is started in another way.
  const std::string& identity() const { return identity_; }

  // The arguments as ccache needs them. Some versions drop -Xarch_ flags in silence, and others cache no mix of them.
  Words protect(const Words& arguments) const;

  // A flag for clang's front end. sccache stores nothing if one that it does not know follows a separate -Xclang.
  Words front_end_flag(const std::string& flag) const {
    return wrappers_.take_joined_xclang ? Words(1, "-Xclang=" + flag) : words_of({"-Xclang", flag});
  }

  // Compiles, and shows the errors. `own_flags` do not change the code, so caches are kept from seeing them.
  // The standard output is returned if it is wanted, and otherwise shown.
  Finished compile(const Words& arguments, const Words& own_flags, bool wants_output,
                   const Supervision& supervision = {}) const;

  // Runs the compiler for the launcher's own use: nothing is shown, and nothing is cached. `more` ends in the source.
  Finished ask(const Flags& flags, Choices more) const;

  // The commands that the driver would run.
  std::vector<Words> ask_for_jobs(Flags flags, Choices more) const;

 private:
  Finished run(const Words& arguments, Capture capture, const Words& assignments, const Watcher& watcher) const;

  Words program_;
  std::string stand_in_;
  std::string identity_;
  Wrappers wrappers_;
};

// The commands among what the driver printed for -###.
std::vector<Words> jobs_in(const Finished& finished);

// A source with no text, which keeps its time stamp.
std::string empty_source();

}  // namespace hipwright
