#include "leniency.hpp"

namespace hipwright {

Outcome compile_leniently(const Compiler&, Compile& compile, const std::function<Outcome(const Compile&)>& run,
                          Outcome failure, HeldOutput& held) {
  if (!contains(held.errors, "when compiling for host") || !contains(held.errors, "__host__ function from __")) {
    return failure;
  }
  // The device pass has checked the bodies of device functions, and nvcc does not check them for the host.
  append(compile.source_flags, {{"-Xarch_host", "-fgpu-defer-diag"}});
  const HeldOutput attempt;
  Outcome outcome = run(compile);
  held.output = attempt.output;
  held.errors = attempt.errors;
  return outcome;
}

}  // namespace hipwright
