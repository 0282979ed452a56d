// The launcher's own command line, which CMake writes.
//
//   hipwright-launcher (--compiler=<path> [<option>...])... -- <compile command>
//   hipwright-launcher --link [--variants] -- <link command>
//   hipwright-launcher --remove-stale-objects=<folder>
//   hipwright-launcher --report-reuse=<folder>
//   hipwright-launcher --version
//   hipwright-launcher <compile command>        as ccache starts it (ccache.hpp)
//
// A compile command may also hold marks, -D_HIPWRIGHT_MARK_<name>, which the launcher takes out: DEBUG_SAFE,
// DEBUG_FULL, DEBUG_OFF, LINE_INFO, REPORT_LEVEL, which asks for a notice if the source is optimised, and
// MATH=<flag>/<flag>..., which says that a profile was named and which flags are its own. Unlike an option, a mark can
// depend on a generator expression, and make compiles again when it changes. --marks has no job of its own: it puts the
// launcher in front of a command that has marks.
#pragma once

#include "text.hpp"

namespace hipwright {

// What to do for the compiles of one compiler.
struct Options {
  std::string compiler;
  bool is_hipcc = false;              // --hipcc
  bool sees_other_languages = false;  // --rule, for RULE_LAUNCH_COMPILE
  bool lists_device_inputs = false;   // --dependencies
  bool protects_from_caches = false;  // --caches
  bool corrects_cuda = false;         // --cuda
  bool repairs_statics = false;       // --static-variables
  bool confines_host_flags = false;   // --host-only
  bool debugs_safely = false;         // --safe-debug, as if a command without a DEBUG_ mark had DEBUG_SAFE
  bool optimises_on_failure = false;  // --safe-on-failure: the same, but only once the compile has failed without it
  bool has_cmake_level = false;       // --cmake-level: the -O of "-g -O" is CMake's own, and does not count
  bool has_old_fast_model = false;    // --old-fast-model: -ffp-model=fast means -ffast-math
  std::string atomics_header;         // --atomics=<header>
  std::string unshared_list;          // --precompile=<file>
  std::string split_list;             // --split=<file>
  std::string reuse_log;              // --reuse=<folder>
  std::string depfile_folder;         // --depfiles=<folder>, for a build tool that asks for none
  std::string launcher;               // the full path of this program

  bool has_speed_setting() const { return !unshared_list.empty() || !split_list.empty() || !reuse_log.empty(); }
};

std::vector<Options> parse_options(const std::string& launcher, const Words& arguments);

}  // namespace hipwright
