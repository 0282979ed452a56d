#include "link.hpp"

#include "files.hpp"
#include "response_files.hpp"
#include "shared_kernels.hpp"

namespace hipwright {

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
  if (checks_variants) check_variants(arguments);
  const Status status = run_program(command, {}, {}).status;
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
