#include "likely_headers.hpp"

#include <set>

#include "../files.hpp"
#include "statements.hpp"

namespace hipwright {
namespace {

// Each name keeps its opening quote or bracket.
Words included_names(std::string_view text) {
  Words names;
  for (std::size_t at = text.find("include"); at != std::string_view::npos; at = text.find("include", at + 1)) {
    const std::size_t before = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t", at - 1);
    if (before == std::string_view::npos || text[before] != '#') continue;
    const std::string_view line = first_line(text.substr(at, 1000));
    const std::size_t start = line.find_first_of("\"<");
    if (start == std::string_view::npos) continue;
    names.emplace_back(line.substr(start, line.find_first_of("\">", start + 1) - start));
  }
  return names;
}

}  // namespace

Words likely_inputs(const Compile& compile) {
  Words folders = values_of(compile.flags, {"-I", "-iquote"});
  append(folders, values_of(compile.flags, {"-isystem"}));
  std::set<std::string> searched;
  std::set<std::string> found;
  Words inputs;
  const auto take = [&](const std::string& path) {
    if (!is_file(path)) return false;
    if (!is_toolchain_file(path) && found.insert(absolute_path(path)).second) inputs.push_back(path);
    return true;
  };
  const auto search = [&](const std::string& name) {
    if (!searched.insert(name).second || (to_path(name).is_absolute() && take(name))) return;
    for (const std::string& folder : folders) {
      if (take(join({folder, name}, "/"))) return;
    }
  };
  inputs.push_back(compile.source);
  found.insert(absolute_path(compile.source));
  for (const std::string& name : values_of(compile.flags, {"-include"})) search(name);
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    const std::string folder = std::string(folder_of(inputs[at])) + "/";
    for (const std::string& name : included_names(read_file(inputs[at]).value_or(""))) {
      if (name[0] != '"' || !take(folder + name.substr(1))) search(name.substr(1));
    }
  }
  return inputs;
}

}  // namespace hipwright
