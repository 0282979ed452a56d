// The asm statements in the text of a file, and the edits that turn them into uses of the macro _PX.
#pragma once

#include <map>

#include "../text.hpp"

namespace hipwright {

// What has to change at one place. A macro can divide a statement into two: its keyword, and a use with the colons.
struct AsmSite {
  std::size_t start = 0;
  std::map<std::size_t, std::string> replacements;  // of one character each
};

// The sites that may turn out to be PTX once the macros are expanded. Some show that they are for the host, or for AMD.
// Uses of another macro that writes the keyword are looked for only on request, since any file can have them.
std::vector<AsmSite> possible_ptx_in(std::string_view text, bool finds_uses);

// Everything keeps its line. It keeps its column too, except in a use of another macro.
std::string rewrite_sites(std::string_view text, const std::vector<AsmSite>& sites);

// A statement's arguments, which are divided by commas or colons.
struct AsmArguments {
  std::string text;
  bool is_text_whole = true;  // no macro has a part in it
  Words constraints;
  Words clobbers;
};

// Reads the arguments of _PX.
AsmArguments read_asm_arguments(std::string_view text);

bool may_be_ptx(const AsmArguments& arguments);

// The characters of a string literal.
std::string string_value(std::string_view literal);

}  // namespace hipwright
