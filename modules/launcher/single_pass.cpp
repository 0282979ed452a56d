#include "single_pass.hpp"

#include "console.hpp"

namespace hipwright {

Outcome Pass::run_compiler(const Words& more, const std::string& path, const Supervision& supervision) const {
  Step whole = step;
  append(whole.arguments, more);
  append(whole.arguments, words_of({"-o", path, "-x", "hip", "-c", step.source}));
  whole.supervision = supervision;
  return headers.run(whole);
}

Outcome Pass::compile(const Words& more, const Supervision& supervision) const {
  Outcome outcome = run_compiler(more, output, supervision);
  if (outcome.status.failed() || !link) return outcome;
  const Finished finished = link();
  outcome.status = finished.status;
  if (supervision.is_quiet) {
    outcome.errors += finished.errors + finished.output;
  } else {
    show_output(finished.output);
    show_errors(finished.errors);
  }
  return outcome;
}

}  // namespace hipwright
