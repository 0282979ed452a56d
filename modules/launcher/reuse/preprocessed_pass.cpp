#include "preprocessed_pass.hpp"

#include "../files.hpp"

namespace hipwright {

const std::vector<PreprocessedPass::Line>& PreprocessedPass::lines() const {
  if (text_) return lines_;
  const TemporaryFile output;
  compiler_.ask(flags_, {"-w", "-E", "-fno-use-line-directives", "-o", output.path, "-x", "hip", source_});
  text_ = read_file(output.path).value_or("");
  Line line;
  for (std::string_view rest = *text_; !rest.empty(); ++line.number) {
    line.text = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.text.size() + 1, rest.size()));
    // A mark is written as: # 12 "path"
    if (starts_with(line.text, "# ")) {
      const std::string_view path = line.text.substr(0, line.text.rfind('"'));
      line.file = name_of(path.substr(path.find('"') + 1));
      line.number = std::atol(std::string(line.text.substr(2, 9)).c_str()) - 1;
    } else if (line.text.find_first_not_of(" \r") != std::string_view::npos) {
      lines_.push_back(line);
    }
  }
  return lines_;
}

std::string PreprocessedPass::code() const {
  std::string code;
  for (const Line& line : lines()) code.append(line.text).append("\n");
  return code;
}

std::string PreprocessedPass::line(const std::string& path, long number) const {
  // A mark has escapes for what is not ASCII, so such a name stands for every name that has them.
  const std::string_view name = name_of(path);
  const bool is_ascii =
      std::none_of(name.begin(), name.end(), [](char c) { return static_cast<unsigned char>(c) > 127; });
  std::string text;
  for (const Line& line : lines()) {
    if (line.number == number && (is_ascii ? line.file == name : contains(line.file, "\\"))) text += line.text;
  }
  return text;
}

}  // namespace hipwright
