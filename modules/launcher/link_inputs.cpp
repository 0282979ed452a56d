#include "link_inputs.hpp"

#include <fstream>

#include "files.hpp"

namespace hipwright {

bool is_shared_library(std::string_view path) { return ends_with(path, ".so") || contains(name_of(path), ".so."); }

Words link_input_files(const Words& arguments) {
  Words files;
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    if (argument == "-o") {
      ++i;
    } else if (argument.size() > 2 && argument[0] != '-' && is_file(argument)) {
      if (ends_with(argument, ".o") || ends_with(argument, ".a") || is_shared_library(argument))
        files.push_back(argument);
    }
  }
  return files;
}

bool mentions(const std::string& path, Choices names) {
  constexpr std::size_t block = 1 << 20;
  constexpr std::size_t overlap = 64;
  // A shared library has its names at the start, and may have gigabytes of kernels behind them.
  constexpr std::size_t blocks_of_shared_library = 32;
  std::ifstream file(to_path(path), std::ios::binary);
  std::string text(overlap + block, '\0');
  for (std::size_t count = 0; file && (count < blocks_of_shared_library || !is_shared_library(path)); ++count) {
    file.read(&text[overlap], block);
    const std::string_view part(text.data(), overlap + static_cast<std::size_t>(file.gcount()));
    if (std::any_of(names.begin(), names.end(), [&](std::string_view name) { return contains(part, name); }))
      return true;
    std::copy(text.end() - overlap, text.end(), text.begin());
  }
  return false;
}

}  // namespace hipwright
