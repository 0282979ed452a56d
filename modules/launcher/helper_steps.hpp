// A split source's own build step can compile all of it, and its object holds all the code. Helper steps, which the
// build tool runs beside it, take architectures off its hands. Locks decide who compiles which, so the steps need no
// order, and a helper that has other flags or fails only costs time.
#pragma once

#include "compiler.hpp"

namespace hipwright {

// If the compile is a helper step's, makes it the compile of the source that it helps, and gives its architecture.
std::optional<std::string> enter_helper_step(Compile& compile);

// A helper step's object, which adds nothing to a link.
void write_empty_object(const Compiler& compiler, const Compile& compile);

// Where the steps of one source meet.
std::string folder_of_split_source(const Compile& compile, const std::string& target_list);

// With ccache there is work only after a miss. So the source's own step leaves a message in that folder, and the
// helpers wait for it.
class Mailbox {
 public:
  explicit Mailbox(const std::string& folder);

  // The source's own step holds a FileLock on this while it runs.
  std::string lock_path() const { return path_ + ".lock"; }

  void tell_miss(const std::string& call, const Words& command) const;
  void tell_end(const Words& inputs) const;

  // Either a miss, or the inputs of a compile that has ended. It has neither if the source's step does not run.
  struct Message {
    std::string call;
    Words command;
    Words inputs;
  };
  Message await() const;

 private:
  std::string path_;
  std::string run_;
};

}  // namespace hipwright
