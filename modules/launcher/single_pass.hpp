// One pass of a source, which runs by itself.
#pragma once

#include "precompiled_headers.hpp"

namespace hipwright {

struct Pass {
  std::string name;
  const PrecompiledHeaders& headers;
  Step step;  // its arguments lack the source and the output
  std::string output;
  std::vector<Words> jobs;         // as the driver would run them, the front end's first
  std::function<Finished()> link;  // for a GPU, DriverPlan::link()
  std::string_view bundle;         // the device code, for the host's pass

  // Runs clang with more arguments.
  Outcome run_compiler(const Words& more, const std::string& path, const Supervision& supervision) const;

  // Makes the output.
  Outcome compile(const Words& more, const Supervision& supervision) const;
};

}  // namespace hipwright
