// The preprocessed text of a pass. Most passes never need it, so the preprocessor runs at the first question.
#pragma once

#include "../compiler.hpp"

namespace hipwright {

class PreprocessedPass {
 public:
  // `flags` are those of one pass.
  PreprocessedPass(const Compiler& compiler, Flags flags, std::string source)
      : compiler_(compiler), flags_(std::move(flags)), source_(std::move(source)) {}

  const Flags& flags() const { return flags_; }

  // Without empty lines and the marks of files and lines. It is empty if the preprocessor failed.
  std::string code() const;

  // What stands at a line of the files with this one's name.
  std::string line(const std::string& path, long number) const;

 private:
  struct Line {
    std::string_view file;
    long number = 0;
    std::string_view text;
  };

  const std::vector<Line>& lines() const;

  const Compiler& compiler_;
  Flags flags_;
  std::string source_;
  mutable std::optional<std::string> text_;
  mutable std::vector<Line> lines_;
};

}  // namespace hipwright
