// Makes a source's inline PTX compile. In the corrected copies each statement of PTX is a use of the macro _PX, which
// calls a function that is chosen by a hash of the macro's arguments. A header that is written for the source has
// those functions. The preprocessor tells what the arguments are, so macros may build any part of a statement.
#pragma once

#include <map>

#include "../compiler.hpp"

namespace hipwright {

// Like products_folder, this path has nothing that a flag cannot carry.
inline const std::string corrections_folder = "CMakeFiles/hipwright/cuda/corrected";

using Texts = std::map<std::string, std::string>;  // by path

struct TranslatedPtx {
  Texts copies;
  std::string header;                // empty if there is no PTX
  bool is_in_forced_header = false;  // so the header has to come before those
  std::string table;                 // the file that gave the instructions their meanings
  Words inputs;                      // of the device's pass
};

bool may_have_ptx(std::string_view text);

// `suspects` are files that the source may include. Any others that it does are found.
TranslatedPtx translate_ptx(const Compiler& compiler, const Compile& compile, const Words& suspects);

// Keeps a text in the build folder, under a name that tells its content, so that a cache cannot mistake it.
std::string store_correction(const std::string& text);

// The flags with which clang reads a text in place of a file's.
Flags flags_that_replace(const std::string& path, const std::string& text);

}  // namespace hipwright
