// The edits and the flags that are tried on a compile that clang has refused.
#pragma once

#include <map>
#include <memory>

#include "../compiler.hpp"
#include "diagnostics.hpp"
#include "edited_file.hpp"
#include "statements.hpp"

namespace hipwright {

// A token of a file that can be edited, or nothing.
struct EditPoint {
  EditedFile* file = nullptr;
  std::size_t at = 0;

  explicit operator bool() const { return file != nullptr; }
};

// The changes to one compile.
class Amendments {
 public:
  Amendments(const Compiler& compiler, Compile compile) : compiler_(compiler), compile_(std::move(compile)) {}

  EditPoint find(const Location& location);
  bool has_flag(const std::string& flag) const { return !last_flag(compile_.flags, {flag}).empty(); }
  // Tells whether the flag is new.
  bool add_flag(const Flag& flag);
  // Whether it is in a function that nvcc keeps from the host compiler.
  bool is_device_code(const Location& location);

  // Writes the edited copies, and gives the compile that reads them.
  Compile apply();

  bool leaves_out_code = false;

 private:
  Flag* copy_of(const std::string& path);

  const Compiler& compiler_;
  Compile compile_;
  struct Source {
    std::string name;  // as clang spells it
    std::string text;  // as clang read it last
    std::unique_ptr<EditedFile> file;
  };
  std::map<std::string, Source> sources_;
  std::optional<Preprocessed> preprocessed_;
};

}  // namespace hipwright
