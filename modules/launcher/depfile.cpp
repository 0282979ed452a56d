#include "depfile.hpp"

#include <unordered_set>

namespace hipwright {
namespace {

std::size_t line_end_length(std::string_view text) {
  if (starts_with(text, "\r\n")) return 2;
  return starts_with(text, "\n") ? 1 : 0;
}

// The length of the start that needs no escaping. This loop sees every byte of every rule.
std::size_t plain_length(std::string_view text) {
  const char* const start = text.data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
  const std::size_t size = text.size();
  std::size_t length = 0;
  while (length < size && start[length] > '$' && start[length] != '\\' && start[length] != ':') ++length;
  return length;
}

// Windows' paths are full of backslashes, so one escapes only a space, a # or the end of a line.
std::string take_path(std::string_view& text, bool is_target) {
  std::string path;
  while (!text.empty() && !is_space(text[0])) {
    std::size_t length = plain_length(text);
    if (length > 0) {
      path += text.substr(0, length);
    } else if (text[0] == '\\') {
      length = std::min(text.find_first_not_of('\\'), text.size());
      const std::string_view next = text.substr(length);
      if (length == 1 && path.empty() && line_end_length(next) != 0) break;
      if (starts_with(next, " ")) {
        path.append(length / 2, '\\');
        if (length % 2 == 1) path += text[length++];
      } else {
        path.append(starts_with(next, "#") ? length - 1 : length, '\\');
      }
    } else if (is_target && text[0] == ':' && (text.size() == 1 || is_space(text[1]))) {
      break;
    } else {
      path += text[0];
      length = starts_with(text, "$$") ? 2 : 1;
    }
    text.remove_prefix(length);
  }
  return path;
}

void append_escaped(std::string& text, const std::string& path) {
  const std::size_t plain = plain_length(path);
  text.append(path, 0, plain);
  std::size_t backslashes = 0;
  for (const char c : std::string_view(path).substr(plain)) {
    if (c == ' ') text.append(backslashes + 1, '\\');
    if (c == '#') text += '\\';
    if (c == '$') text += '$';
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
}

}  // namespace

Rule take_rule(std::string_view& text) {
  Rule rule;
  bool is_target = true;
  while (!text.empty() && line_end_length(text) == 0) {
    if (is_space(text[0])) {
      text.remove_prefix(1);
    } else if (text[0] == '\\' && line_end_length(text.substr(1)) != 0) {
      text.remove_prefix(1 + line_end_length(text.substr(1)));
    } else if (!is_target) {
      rule.inputs.push_back(take_path(text, false));
    } else {
      // CMake does not escape the spaces in a target.
      const std::string part = take_path(text, true);
      rule.target += rule.target.empty() || part.empty() ? part : " " + part;
      is_target = !starts_with(text, ":");
      if (!is_target) text.remove_prefix(1);
    }
  }
  text.remove_prefix(line_end_length(text));
  return rule;
}

Rule parse_depfile(std::string_view text) { return take_rule(text); }

std::string format_depfile(const Rule& rule) {
  std::string text;
  append_escaped(text, rule.target);
  text += ':';
  for (const std::string& input : without_duplicates(rule.inputs)) {
    text += " \\\n  ";
    append_escaped(text, input);
  }
  return text + "\n";
}

std::vector<Rule> take_printed_rules(std::string& output, std::string_view marker) {
  std::vector<Rule> rules;
  std::string kept;
  std::string_view rest = output;
  for (std::size_t start = rest.find(marker); start != std::string_view::npos; start = rest.find(marker)) {
    kept += rest.substr(0, start);
    rest.remove_prefix(start);
    rules.push_back(take_rule(rest));
    // With -MP, an empty rule for each header follows.
    for (const std::string& input : rules.back().inputs) {
      std::string_view ahead = rest.substr(line_end_length(rest));
      const Rule phony = take_rule(ahead);
      if (phony.target == input && phony.inputs.empty()) {
        rest = ahead;
      } else if (&input != rules.back().inputs.data()) {
        break;
      }
    }
  }
  kept += rest;
  output = kept;
  return rules;
}

Words without_duplicates(const Words& words) {
  Words unique;
  std::unordered_set<std::string_view> seen(words.size());
  for (const std::string& word : words) {
    if (seen.insert(word).second) unique.push_back(word);
  }
  return unique;
}

}  // namespace hipwright
