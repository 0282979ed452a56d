// The launcher's own command line, which CMake writes.
//
//   hipwright-launcher (--compiler=<path> [<option>...])... -- <compile command>
//   hipwright-launcher --link -- <link command>
//   hipwright-launcher --remove-stale-objects=<folder>
//   hipwright-launcher --version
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
  std::string unshared_list;          // --precompile=<file>
  std::string split_list;             // --split=<file>
  std::string depfile_folder;         // --depfiles=<folder>, for a build tool that asks for none
};

std::vector<Options> parse_options(const Words& arguments);

}  // namespace hipwright
