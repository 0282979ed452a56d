// Takes a compile command apart by its options, whatever their order and spelling.
#pragma once

#include <optional>

#include "text.hpp"

namespace hipwright {

// An option of clang's with the argument that belongs to it, or an argument that is no option.
struct Flag {
  std::string name;
  std::optional<std::string> value;
};
using Flags = std::vector<Flag>;

Flags parse_flags(const Words& arguments);
Words to_words(const Flags& flags);

// The last of the flags with one of these names, or nothing.
std::string last_flag(const Flags& flags, Choices names);

// The values of these options, whether each is joined to its name or follows it.
Words values_of(const Flags& flags, Choices names);

// Marks the compile of a split source's helper step (helper_steps.hpp), which counts as HIP whatever language CMake
// names.
inline constexpr std::string_view helper_step_mark = "-D_HIPWRIGHT_HELPER_STEP";

struct Compile {
  Words program;       // the user's launchers, then the compiler
  Words arguments;     // what follows, as it was written
  Flags flags;         // with response files read, and without the files below and the language
  Flags source_flags;  // what the launcher adds for this source, and not for headers that it shares
  Words extra_inputs;  // files that the object depends on, though the compiler may not name them
  Words variant;       // its settings, if a link has sources with others (shared_kernels.hpp)
  std::string source;
  std::string object;
  std::string depfile;  // empty if the command asks for none
};

// Finds a compiler in a command, which may spell its path in another way, such as Windows' PROGRA~1.
std::optional<std::size_t> find_compiler(const Words& command, const std::string& compiler);

// Whether the arguments name HIP as a language.
bool names_hip(const Words& arguments);

// Gives nothing for a compile of another language, and throws Error for a HIP compile that is not understood.
// hipcc takes a source of any extension as HIP.
std::optional<Compile> parse_compile(const Words& command, std::size_t compiler_position, bool is_hipcc);

// The command's arguments, changed to write the depfile to this path.
Words with_depfile(const Compile& compile, const std::string& depfile);

}  // namespace hipwright
