#include "warnings.hpp"

#include <set>

namespace hipwright {
namespace {

// Those of clang's warnings that GCC gives too, for much the same code.
bool is_shared_with_gcc(std::string_view warning) {
  static constexpr std::string_view names =
      " array-bounds cast-qual char-subscripts comment conversion delete-non-abstract-non-virtual-dtor deprecated-copy "
      "deprecated-declarations division-by-zero double-promotion empty-body float-conversion float-equal format "
      "format-extra-args format-insufficient-args format-security ignored-qualifiers implicit-fallthrough "
      "implicit-float-conversion implicit-int-conversion infinite-recursion int-to-pointer-cast logical-op-parentheses "
      "macro-redefined misleading-indentation missing-field-initializers missing-noreturn non-virtual-dtor "
      "null-conversion old-style-cast overloaded-virtual parentheses reorder-ctor return-stack-address return-type "
      "shadow shift-count-overflow shorten-64-to-32 sign-compare suggest-override switch switch-enum undef "
      "uninitialized unsequenced unused-but-set-parameter unused-but-set-variable unused-function unused-label "
      "unused-local-typedef unused-parameter unused-result unused-value unused-variable writable-strings "
      "zero-as-null-pointer-constant #warnings ";
  return contains(names, " " + std::string(warning) + " ");
}

// None of these is on by default.
bool is_about_style(const Diagnostic& warning) {
  return starts_with_one_of(after(warning.text, " [-W"),
                            {"cast-", "conversion", "double-promotion", "extra-semi", "float-", "implicit-f",
                             "implicit-int-", "missing-", "old-style-cast", "shadow", "shorten-", "sign-",
                             "unused-but-", "unused-l", "unused-parameter", "unused-variable", "zero-as-null"});
}

}  // namespace

bool demote_warnings(Amendments& amendments, const std::vector<Diagnostic>& errors) {
  Words kept;
  Words demoted;
  for (const Diagnostic& error : errors) {
    std::string name = after(error.text, " [-Werror,-W");
    if (name.empty()) continue;
    name.pop_back();
    const bool is_our_doing = amendments.leaves_out_code && starts_with(name, "unused");
    const bool counts = is_toolchain_file(error.location.file) ||
                        (is_shared_with_gcc(name) ? !is_our_doing && !amendments.is_device_code(error.location)
                                                  : amendments.has_flag("-Werror=" + name));
    (counts ? kept : demoted).push_back(name);
  }
  bool is_changed = false;
  for (const std::string& name : demoted) {
    if (!has(kept, name)) is_changed |= amendments.add_flag({"-Wno-error=" + name, std::nullopt});
  }
  return is_changed;
}

std::string without_needless_warnings(Amendments& amendments, const std::string& output) {
  if (!contains(output, "warning: ")) return output;
  std::string shown;
  std::set<std::string> seen;
  const std::vector<Diagnostic> all = diagnostics_in(output);
  // Each pass ends its messages with their number.
  const auto is_count = [](const Diagnostic& each) { return contains(each.text, " generated when compiling for "); };
  for (auto each = all.begin(); each != all.end(); ++each) {
    if (is_count(*each)) continue;
    if (each->severity == "warning" && !each->location.file.empty()) {
      const Location& location = each->location;
      const Words key = {location.file, std::to_string(location.line), std::to_string(location.column), each->text};
      if (!seen.insert(pack(key)).second) continue;
      const auto count = std::find_if(each, all.end(), is_count);
      const bool is_host_pass = count != all.end() && ends_with(count->text, " host.");
      if ((is_host_pass || is_about_style(*each)) && amendments.is_device_code(location)) continue;
    }
    shown += each->printed;
  }
  return shown;
}

}  // namespace hipwright
