// A digest of all that decides a pass's code: the front end's module, the commands, and the files and programs in them.
// It leaves out the folders, so that it is the same in another checkout and on another machine.
#pragma once

#include "../text.hpp"

namespace hipwright {

class Key {
 public:
  explicit Key(const std::vector<Words>& jobs);

  // Takes LLVM's textual IR. Gives an empty key if the code also depends on a file that only the assembler reads.
  std::string of_module(std::string_view module) const;

 private:
  std::string commands_;
  bool is_for_lto_ = false;
  bool records_source_path_ = false;
};

}  // namespace hipwright
