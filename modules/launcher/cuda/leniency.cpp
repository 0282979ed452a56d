#include "leniency.hpp"

#include "remedies.hpp"
#include "warnings.hpp"

namespace hipwright {
namespace {

bool has_failed_for_device(const std::string& messages) {
  return contains(messages, "error generated when compiling for gfx") ||
         contains(messages, "errors generated when compiling for gfx");
}

bool is_in_same_line(const Diagnostic& one, const Diagnostic& other) {
  return one.location.line == other.location.line && one.location.file == other.location.file;
}

// An error in an edited line may be the edit's fault. So the user also gets those that the line had as it was written.
std::string errors_before_edits(const std::vector<Diagnostic>& original, const std::vector<Diagnostic>& last) {
  std::string printed;
  for (const Diagnostic& error : original) {
    bool has_new_error = false;
    bool remains = false;
    for (const Diagnostic& later : last) {
      const auto is_same = [&](const Diagnostic& each) {
        return is_in_same_line(each, later) && each.text == later.text;
      };
      remains |= is_same(error);
      has_new_error |= is_in_same_line(error, later) && std::none_of(original.begin(), original.end(), is_same);
    }
    if (has_new_error && !remains) printed += error.printed;
  }
  return printed;
}

// clang's own words for this name no launch.
std::string advice_on_nested_launch(Amendments& amendments, const std::vector<Diagnostic>& errors) {
  for (const Diagnostic& error : errors) {
    const auto [file, at] = amendments.find(error.spelling);
    if (file && contains(file->text_of(at, file->next_outside_brackets(at, {"(", ";"})), "<<<") &&
        amendments.is_device_code(error.location)) {
      return "Hipwright: " + error.location.file + ":" + std::to_string(error.location.line) +
             " launches a kernel from device code, which AMD GPUs cannot do. Keep it under #ifndef __HIP__, and " +
             "launch from the host in the other branch.\n";
    }
  }
  return "";
}

}  // namespace

Outcome compile_leniently(const Compiler& compiler, Compile& compile, const std::function<Outcome(const Compile&)>& run,
                          Outcome outcome, HeldOutput& held) {
  Amendments amendments(compiler, compile);
  const std::vector<Diagnostic> original = errors_in(held.errors);
  const auto amend = [&] {
    if (clamp_constant_shifts(amendments, diagnostics_in(held.errors))) return true;
    if (outcome.status.code == 0) return false;
    // The remedies need to see every error.
    if (amendments.has_flag("-Wfatal-errors") && amendments.add_flag({"-Wno-fatal-errors", std::nullopt})) return true;
    return remedy(amendments, errors_in(held.errors), has_failed_for_device(held.errors));
  };
  // No remedy is applied twice, so this ends.
  while (amend()) {
    if (contains(held.errors, "too many errors emitted")) amendments.add_flag({"-ferror-limit=0", std::nullopt});
    compile = amendments.apply();
    const HeldOutput attempt;
    outcome = run(compile);
    held.output = attempt.output;
    held.errors = attempt.errors;
  }
  const std::vector<Diagnostic> errors = errors_in(held.errors);
  held.errors = outcome.status.failed()
                    ? errors_before_edits(original, errors) + held.errors + advice_on_nested_launch(amendments, errors)
                    : without_needless_warnings(amendments, held.errors);
  return outcome;
}

}  // namespace hipwright
