// What the compiler says that a source defines, read from LLVM's textual IR.
#pragma once

#include "compiler.hpp"

namespace hipwright {

// A function, variable or alias, as views of the module's text.
struct Global {
  std::string_view name;
  std::string_view head;  // its first line, with the linkage
  std::string_view text;  // with its body or its initial value
  bool is_function = false;
};

// Every variable and alias, and the functions that have a body.
std::vector<Global> globals_in(std::string_view module);

// The name that follows an @.
std::string_view name_at(std::string_view text, std::size_t at_sign);

// The names of the globals that a piece of a module mentions.
std::vector<std::string_view> names_in(std::string_view text);

// The host pass of a source, before anything is inlined.
std::string host_module(const Compiler& compiler, const Compile& compile);

// The module with a suffix on each of these names, which are sorted.
std::string with_suffix(std::string_view module, const std::vector<std::string_view>& names, const std::string& suffix);

// Convert between the two forms of a device module.
std::string device_module(const Compiler& compiler, std::string_view bitcode);
std::string device_bitcode(const Compiler& compiler, std::string_view module);

}  // namespace hipwright
