#include "link.hpp"

#include "error.hpp"
#include "files.hpp"
#include "link_inputs.hpp"
#include "openmp.hpp"
#include "response_files.hpp"
#include "shared_kernels.hpp"

namespace hipwright {
namespace {

// clang would leave their code out, and a shared library would link all the same.
void refuse_slim_objects(const Words& arguments) {
  const auto options =
      std::find_if(arguments.begin(), arguments.end(), [](const auto& word) { return starts_with(word, "-"); });
  const bool is_clang = std::any_of(arguments.begin(), options, [](const std::string& word) {
    return starts_with_one_of(name_of(word), {"clang", "amdclang", "hipcc"});
  });
  if (!is_clang) return;
  for (const std::string& file : link_input_files(arguments)) {
    // The libraries of binutils have the first name too.
    if (!is_shared_library(file) && mentions(file, {"__gnu_lto_slim"}) && mentions(file, {".gnu.lto_.opts"})) {
      throw Error("GCC built " + file +
                  " with link-time optimisation and without machine code, which clang cannot link. Build it with "
                  "-ffat-lto-objects, or configure again so that GCC does the link.");
    }
  }
}

}  // namespace

Rule existing_link_inputs(std::string_view depfile) {
  Rule rule = {parse_depfile(depfile).target, {}};
  for (std::string line : lines_of(after(depfile, ": "))) {
    const bool continues = ends_with(line, "\\");
    line.resize(line.find_last_not_of("\\ ") + 1);
    line.erase(0, line.find_first_not_of(' '));
    // GNU ld writes one path on each line and escapes nothing. Other linkers write as compilers do.
    for (const std::string& input : is_file(line) ? Words{line} : parse_depfile(": " + line).inputs) {
      if (is_file(input)) rule.inputs.push_back(input);
    }
    if (!continues) break;
  }
  return rule;
}

Status run_link(const Words& command, bool checks_variants) {
  const Words arguments = expand_response_files(command);
  refuse_slim_objects(arguments);
  if (checks_variants) check_variants(arguments);
  const Status status = run_program(with_one_openmp_runtime(command), {}, {}).status;
  if (status.failed()) return status;
  std::string depfile;
  for (const std::string& argument : arguments) {
    const std::string rest = after(argument, "--dependency-file");
    if (starts_with_one_of(rest, {"=", ","})) depfile = rest.substr(1);
  }
  if (const auto text = read_file(depfile)) write_file(depfile, format_depfile(existing_link_inputs(*text)));
  return status;
}

}  // namespace hipwright
