#include "diagnostics.hpp"

#include "../reuse/messages.hpp"
#include "statements.hpp"

namespace hipwright {
namespace {

bool is_quoted_source(std::string_view line) {
  const std::size_t bar = line.find_first_not_of(" 0123456789");
  return bar != std::string_view::npos && line[bar] == '|';
}

// Takes file:line:column.
Location location_in(const std::string& text) {
  const std::size_t column = text.rfind(':');
  if (column == std::string::npos || column == 0) return {};
  const std::size_t line = text.rfind(':', column - 1);
  if (line == std::string::npos) return {};
  return {text.substr(0, line), std::strtoul(&text[line + 1], nullptr, 10),
          std::strtoul(&text[column + 1], nullptr, 10)};
}

void add_message(std::vector<Diagnostic>& all, const Location& location, const std::string& text) {
  const Message message = {after(text, ": "), location, location};
  Diagnostic& last = all.back();
  if (!starts_with(text, "note")) {
    all.push_back({message, text.substr(0, text.find(':')), {}, ""});
  } else if (!starts_with(message.text, "expanded from ")) {
    last.notes.push_back(message);
  } else if (!starts_with(location.file, "<") && !is_toolchain_file(location.file)) {
    (last.notes.empty() ? last.spelling : last.notes.back().spelling) = location;
  }
}

}  // namespace

const Message* Diagnostic::note(std::string_view words) const {
  const Message* last = nullptr;
  for (const Message& each : notes) {
    if (contains(each.text, words)) last = &each;
  }
  return last;
}

std::vector<Diagnostic> diagnostics_in(std::string_view output) {
  std::vector<Diagnostic> all(1);
  // The lines that tell how a file was included belong to the message after them.
  std::string inclusions;
  for (const std::string& printed : whole_lines(output)) {
    const std::string line(first_line(without_colours(printed)));
    if (starts_with(line, "In file included from ")) {
      inclusions += printed;
      continue;
    }
    const std::size_t end = std::min({line.find(": error: "), line.find(": warning: "), line.find(": note: ")});
    if (end != std::string::npos && !is_quoted_source(line)) {
      add_message(all, location_in(line.substr(0, end)), line.substr(end + 2));
    } else if (!is_quoted_source(line) && !starts_with(line, "note: ")) {
      all.push_back({{line, {}, {}}, "", {}, ""});
    }
    all.back().printed.append(inclusions).append(printed);
    inclusions.clear();
  }
  all.back().printed += inclusions;
  return all;
}

std::vector<Diagnostic> errors_in(std::string_view output) {
  std::vector<Diagnostic> errors;
  for (Diagnostic& diagnostic : diagnostics_in(output)) {
    if (diagnostic.severity == "error") errors.push_back(std::move(diagnostic));
  }
  return errors;
}

}  // namespace hipwright
