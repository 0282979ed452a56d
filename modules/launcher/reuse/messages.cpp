#include "messages.hpp"

#include <map>

#include "../files.hpp"

namespace hipwright {
namespace {

constexpr std::string_view digits = "0123456789";

std::size_t end_of_colours(std::string_view line, std::size_t at) {
  while (starts_with(line.substr(at), "\33[") && line.find('m', at) != std::string_view::npos)
    at = line.find('m', at) + 1;
  return at;
}

// The digits of a number within a line.
struct Number {
  std::size_t start = 0;
  std::size_t size = 0;
  long value = 0;
};

Number number_from(const std::string& line, std::size_t start) {
  start = std::min(start, line.size());
  const std::size_t end = std::min(line.find_first_not_of(digits, start), line.size());
  return {start, end - start, std::atol(line.substr(start, std::min<std::size_t>(end - start, 9)).c_str())};
}

struct Place {
  std::string path;
  Number line;
};

// The place that a message starts with, as in "a.hip:2:17: warning:", "a.hip(2,17): warning:" or "a.hip +2:17:".
std::optional<Place> place_in(const std::string& line) {
  constexpr std::string_view inclusion = "In file included from ";
  std::size_t start = end_of_colours(line, 0);
  std::size_t end = line.size();
  if (starts_with(line.substr(start), inclusion)) {
    start += inclusion.size();
  } else {
    end = std::min({line.find("warning: "), line.find("remark: "), line.find("note: ")});
    if (end == std::string::npos) return std::nullopt;
  }
  for (std::size_t at = line.find_first_of(":(+", start); at < end; at = line.find_first_of(":(+", at + 1)) {
    const Number number = number_from(line, at + 1);
    if (number.size == 0 || !contains(":,)", line.substr(at + 1 + number.size, 1))) continue;
    const std::string path = line.substr(start, at - start - (line[at] == '+' && at > start ? 1 : 0));
    // Such as <unknown> and <inline asm>.
    if (starts_with(path, "<")) break;
    return Place{path, number};
  }
  return std::nullopt;
}

// The number in front of a line of source that a message quotes, as in "   12 | ".
std::optional<Number> number_in_margin(const std::string& line) {
  const Number number = number_from(line, line.find_first_not_of(' ', end_of_colours(line, 0)));
  if (number.size == 0 || line.compare(number.start + number.size, 2, " |") != 0) return std::nullopt;
  return number;
}

// clang's last line, as in "2 warnings generated when compiling for gfx1100."
std::optional<Number> count_in_summary(const std::string& line) {
  const Number number = number_from(line, end_of_colours(line, 0));
  const std::string rest = line.substr(number.start + number.size);
  if (number.size == 0 || !starts_with_one_of(rest, {" warning generated", " warnings generated"})) return std::nullopt;
  return number;
}

// Removes that line, and gives its count.
long take_summary(std::string& text) {
  const Words lines = whole_lines(text);
  const auto count = lines.empty() ? std::nullopt : count_in_summary(lines.back());
  if (!count) return 0;
  text.resize(text.size() - lines.back().size() + count->start);
  return count->value;
}

// A launcher of the user's may print lines of its own, which differ between the two.
std::string without_lines_of(const std::string& first, std::string second) {
  if (starts_with(second, first)) return second.substr(first.size());
  std::size_t from = 0;
  for (const std::string& line : whole_lines(first)) {
    std::size_t at = second.find(line, from);
    while (at != std::string::npos && at > from && second[at - 1] != '\n') at = second.find(line, at + 1);
    if (at != std::string::npos) second.erase(from = at, line.size());
  }
  return second;
}

class SourceLines {
 public:
  explicit SourceLines(const LiveLine& live_line) : live_line_(live_line) {}

  // The line's text, its place among the lines of the file with the same text, and what the preprocessor makes of it.
  std::optional<std::string> anchor_of(const Place& place) {
    const Words& lines = lines_in(place.path);
    if (place.line.value < 1 || place.line.value > static_cast<long>(lines.size())) return std::nullopt;
    const auto line = lines.begin() + place.line.value - 1;
    return pack({*line, std::to_string(std::count(lines.begin(), line, *line)),
                 std::to_string(std::count(lines.begin(), lines.end(), *line)),
                 live_line_(place.path, place.line.value)});
  }

  std::optional<long> line_of(const std::string& path, const std::string& anchor) {
    const Words parts = unpack(anchor);
    const Words& lines = lines_in(path);
    std::vector<long> alike;
    for (std::size_t at = 0; at < lines.size(); ++at) {
      if (lines[at] == parts.at(0)) alike.push_back(static_cast<long>(at) + 1);
    }
    if (alike.size() != std::stoul(parts.at(2))) return std::nullopt;
    const long line = alike.at(std::stoul(parts.at(1)));
    if (live_line_(path, line) != parts.at(3)) return std::nullopt;
    return line;
  }

 private:
  const Words& lines_in(const std::string& path) {
    if (files_.count(path) == 0) files_[path] = whole_lines(read_file(path).value_or(""));
    return files_[path];
  }

  const LiveLine& live_line_;
  std::map<std::string, Words> files_;
};

// A message from another checkout may name a file that is there, and yet is not ours.
bool is_among(const std::string& path, const Words& inputs) {
  return std::any_of(inputs.begin(), inputs.end(), [&](const std::string& input) {
    std::error_code missing;
    return name_of(input) == name_of(path) && std::filesystem::equivalent(to_path(input), to_path(path), missing);
  });
}

}  // namespace

Words whole_lines(std::string_view text) {
  Words lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::string without_colours(std::string_view text) {
  std::string plain;
  for (std::size_t at = end_of_colours(text, 0); at < text.size(); at = end_of_colours(text, at + 1)) plain += text[at];
  return plain;
}

std::optional<Messages> back_end_messages(const std::string& whole, const std::string& front_end,
                                          const LiveLine& live_line) {
  std::string before = front_end;
  take_summary(before);
  Messages messages = {without_lines_of(before, whole), {}};
  std::string beyond_summary = messages.text;
  take_summary(beyond_summary);
  if (without_colours(beyond_summary).empty()) return Messages();
  SourceLines sources(live_line);
  for (const std::string& line : whole_lines(messages.text)) {
    const auto place = place_in(line);
    if (!place) continue;
    const auto anchor = sources.anchor_of(*place);
    if (!anchor) return std::nullopt;
    messages.anchors.push_back(*anchor);
  }
  return messages;
}

std::optional<std::string> all_messages(const std::string& front_end, const Messages& back_end, const Words& inputs,
                                        const LiveLine& live_line, bool has_colours) {
  if (back_end.text.empty()) return front_end;
  std::string text = front_end;
  long warnings = take_summary(text);
  SourceLines sources(live_line);
  auto anchor = back_end.anchors.begin();
  long distance = 0;  // that the last place has moved
  for (std::string line : whole_lines(back_end.text)) {
    const auto margin = number_in_margin(line);
    if (!margin && contains(line, "warning: ")) ++warnings;
    if (const auto place = place_in(line)) {
      if (anchor == back_end.anchors.end() || !is_among(place->path, inputs)) return std::nullopt;
      const auto now = sources.line_of(place->path, *anchor++);
      if (!now) return std::nullopt;
      distance = *now - place->line.value;
      line.replace(place->line.start, place->line.size, std::to_string(*now));
    } else if (contains(line, "<inline asm>")) {
      distance = 0;
    } else if (margin) {
      const std::size_t start = end_of_colours(line, 0);
      const std::size_t width = margin->start + margin->size - start;
      const std::string number = std::to_string(margin->value + distance);
      line.replace(start, width, std::string(width - std::min(width, number.size()), ' ') + number);
    } else if (const auto count = count_in_summary(line)) {
      line = line.substr(0, count->start) + std::to_string(warnings) + (warnings == 1 ? " warning" : " warnings") +
             line.substr(line.find(" generated"));
    }
    text += has_colours ? line : without_colours(line);
  }
  return text;
}

}  // namespace hipwright
