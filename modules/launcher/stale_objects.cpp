#include "stale_objects.hpp"

#include "files.hpp"
#include "system.hpp"

namespace hipwright {

void record_inputs(const std::string& folder, Rule rule) {
  rule.target = absolute_path(rule.target);
  for (std::string& input : rule.inputs) input = std::filesystem::absolute(to_path(input)).u8string();
  write_file(folder + "/" + digest_of(rule.target) + ".d", format_depfile(rule));
}

void remove_stale_objects(const std::string& folder) {
  for (const std::string& depfile : files_in(folder)) {
    if (!ends_with(depfile, ".d")) continue;
    const Rule rule = parse_depfile(read_file(depfile).value_or(""));
    const auto object = stamp_of(rule.target);
    if (!object || object->is_directory) continue;
    const auto outdates_object = [&](const std::string& input) {
      const auto stamp = stamp_of(input);
      return !stamp || stamp->modified > object->modified;
    };
    if (std::any_of(rule.inputs.begin(), rule.inputs.end(), outdates_object)) remove_path(rule.target);
  }
}

}  // namespace hipwright
