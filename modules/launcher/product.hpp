// A file that one pass made, and that is used again for as long as the pass would make the same.
//
// Time stamps show an edit, but not a new header that hides an old one, nor another compiler behind a script. So the
// compiler is asked what it would read and run: once in each run of the build tool, and when a folder of headers
// changes.
#pragma once

#include "compiler.hpp"

namespace hipwright {

// Its user holds a FileLock on lock_path().
class Product {
 public:
  // `flags` are those of the whole source.
  Product(const Compiler& compiler, std::string path, const Flags& flags, std::string source, std::string pass);

  const std::string& path() const { return path_; }
  std::string lock_path() const { return path_ + ".lock"; }

  // The files that it was made from, if it is up to date.
  std::optional<Words> current_inputs() const;

  // The same for a caller who has just had the compiler list some files, which start with those of this pass.
  bool is_current_given(const Words& listed) const;

  // The files that it was last made from. This needs no lock.
  Words recorded_inputs() const;

  // These two go around making it. Unless both were called, it is out of date.
  void begin();
  void finish(const Words& inputs) const;

 private:
  std::string record_path() const { return path_ + ".inputs"; }
  bool has_unchanged_inputs(const Words& record) const;
  std::string ask_for_plan() const;
  std::string circumstances(const Words& inputs) const;

  const Compiler& compiler_;
  std::string path_;
  const Flags& flags_;
  std::string source_;
  std::string pass_;
  std::string command_;
  std::string plan_;
  std::int64_t begun_ = 0;
};

}  // namespace hipwright
