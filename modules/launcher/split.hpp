// Compiles a source one architecture at a time, and then for the host.
//
// The source's own build step can do all of that, and its object holds all the code. Helper steps, which the build tool
// runs beside it, take architectures off its hands. Locks decide who compiles which, so the steps need no order, and a
// helper that has other flags or fails only costs time.
#pragma once

#include "precompiled_headers.hpp"

namespace hipwright {

// If the compile is a helper step's, makes it the compile of the source that it helps, and gives its architecture.
std::optional<std::string> enter_helper_step(Compile& compile);

class SplitSource {
 public:
  // `target_list` is the target's file of OBJECT_DEPENDS: a source, a tab and an input on each line.
  SplitSource(const Compiler& compiler, const Compile& compile, const PrecompiledHeaders& headers,
              const std::string& target_list);

  // Gives nothing if the source has to be compiled in one piece.
  std::optional<Outcome> compile_source(const std::string& host_depfile) const;

  // Compiles for the architecture unless another step does so, or has.
  Outcome help(const std::string& architecture) const;

 private:
  std::string code_object_path(const std::string& architecture) const;
  Outcome provide_code_object(const std::string& architecture) const;
  Words ask_for_bundler(const std::string& bundle) const;

  const Compiler& compiler_;
  const Compile& compile_;
  const PrecompiledHeaders& headers_;
  Flags flags_;
  Words architectures_;
  Words extra_inputs_;
  std::string folder_;
  std::string obstacle_;
};

// A helper step's object, which adds nothing to a link.
void write_empty_object(const Compiler& compiler, const Compile& compile);

}  // namespace hipwright
