// Writes the header that gives each use of _PX in a source its meaning.
#pragma once

#include "asm_statements.hpp"

namespace hipwright {

// The name has three letters so that columns stay. The file and the line set apart statements that are refused.
inline const std::string ptx_macros =
    "#define _PX(...) _PX_AT(__FILE_NAME__, __LINE__, __VA_ARGS__)\n"
    "#define _PX_AT(...) _PX_EXPANDED(__VA_ARGS__)\n"
    "#define _PX_EXPANDED(...) _PX_STATEMENT(#__VA_ARGS__, __VA_ARGS__)\n"
    "#define _PX_COMMA ,\n";

// A use of _PX, as the preprocessor leaves it.
struct ExpandedAsm {
  std::string spelling;  // of all its arguments
  AsmArguments arguments;
  std::string file;  // as a string literal
  std::size_t line = 0;
  std::vector<std::size_t> sites;  // that have a part in it. The last has the keyword.
  bool is_in_forced_header = false;
};

inline bool is_ptx(const ExpandedAsm& statement) {
  return statement.arguments.is_text_whole && may_be_ptx(statement.arguments);
}

// `folder` is include/hipwright/cuda/detail/ptx, or its copy.
std::string ptx_header(const std::vector<ExpandedAsm>& statements, const std::string& folder);

}  // namespace hipwright
