// One precompiled header for each pass, made from an empty source and so from the forced headers alone. It is named by
// a digest of its flags: sources with equal flags share it, and none can get one that was made with other macros.
#pragma once

#include "inputs.hpp"

namespace hipwright {

class PrecompiledHeaders {
 public:
  // `unshared_list` names the sources whose flags no other has. Without one, nothing is precompiled.
  PrecompiledHeaders(const Compiler& compiler, const Compile& compile, const std::string& unshared_list);

  // Notes that the object uses the headers of its passes, and deletes those that no object uses any more.
  void register_object() const;

  // Runs the step with its passes' headers, or with their text where the two could differ.
  Outcome run(const Step& step) const;

 private:
  struct Usage {
    Words flags;
    Words inputs;
  };

  std::optional<Usage> provide(const Step& step) const;
  std::string folder_of_pass(const std::string& pass) const;

  const Compiler& compiler_;
  const Compile& compile_;
  Words passes_;  // empty if the source gets the text
};

}  // namespace hipwright
