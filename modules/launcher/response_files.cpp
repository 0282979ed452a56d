#include "response_files.hpp"

#include "error.hpp"
#include "files.hpp"

namespace hipwright {
namespace {

// A backslash takes the next character as it is, in either kind of quotes too.
Words split_posix_arguments(std::string_view text) {
  Words arguments;
  std::string argument;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\\' && at + 1 < text.size()) {
      argument += text[++at];
    } else if (quote != 0 && c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (quote != 0 || !is_space(c)) {
      argument += c;
    } else if (!argument.empty()) {
      arguments.push_back(argument);
      argument.clear();
    }
  }
  if (!argument.empty()) arguments.push_back(argument);
  return arguments;
}

// Backslashes are special only in front of a quotation mark.
Words split_windows_arguments(std::string_view text) {
  Words arguments;
  bool is_inside = false;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_quoted && is_space(text[at])) {
      is_inside = false;
      continue;
    }
    if (!is_inside) arguments.emplace_back();
    is_inside = true;
    std::string& argument = arguments.back();
    if (text[at] == '\\') {
      const std::size_t count = std::min(text.find_first_not_of('\\', at), text.size()) - at;
      const bool meets_quote = text.substr(at + count, 1) == "\"";
      argument.append(meets_quote ? count / 2 : count, '\\');
      at += count - 1;
      if (meets_quote && count % 2 == 1) argument += text[++at];
    } else if (text[at] != '"') {
      argument += text[at];
    } else if (is_quoted && text.substr(at + 1, 1) == "\"") {
      argument += text[++at];
    } else {
      is_quoted = !is_quoted;
    }
  }
  return arguments;
}

void append_quoted(std::string& text, const std::string& argument, Quoting quoting) {
  const char* special = quoting == Quoting::windows ? " \t\r\n\"" : " \t\r\n\"'\\";
  if (!argument.empty() && argument.find_first_of(special) == std::string::npos) {
    text += argument;
    return;
  }
  text += '"';
  std::size_t backslashes = 0;
  for (const char c : argument) {
    if (c == '"') text.append(backslashes + 1, '\\');
    if (c == '\\' && quoting == Quoting::posix) text += '\\';
    backslashes = c == '\\' && quoting == Quoting::windows ? backslashes + 1 : 0;
    text += c;
  }
  text.append(backslashes, '\\');
  text += '"';
}

void expand_into(Words& expanded, const Words& arguments, Quoting quoting, Words& open_files) {
  for (const std::string& argument : arguments) {
    const auto bytes = starts_with(argument, "@") ? read_file(argument.substr(1)) : std::nullopt;
    if (!bytes) {
      expanded.push_back(argument);
      continue;
    }
    if (has(open_files, argument)) {
      throw Error("the response file " + argument.substr(1) + " includes itself. Remove " + argument + " from it.");
    }
    open_files.push_back(argument);
    expand_into(expanded, split_arguments(decode_response_file(*bytes), quoting), quoting, open_files);
    open_files.pop_back();
  }
}

}  // namespace

Words split_arguments(std::string_view text, Quoting quoting) {
  return quoting == Quoting::windows ? split_windows_arguments(text) : split_posix_arguments(text);
}

std::string quote_arguments(const Words& arguments, Quoting quoting) {
  std::string text;
  for (const std::string& argument : arguments) {
    if (!text.empty()) text += ' ';
    append_quoted(text, argument, quoting);
  }
  return text;
}

Quoting response_file_quoting(const Words& arguments) {
  Quoting quoting = Quoting::posix;
  for (const std::string& argument : arguments) {
    if (starts_with(argument, "--rsp-quoting=")) {
      quoting = ends_with(argument, "=windows") ? Quoting::windows : Quoting::posix;
    }
  }
  return quoting;
}

std::string decode_response_file(std::string_view bytes) {
  if (starts_with(bytes, "\xEF\xBB\xBF")) return std::string(bytes.substr(3));
  if (!starts_with_one_of(bytes, {"\xFF\xFE", "\xFE\xFF"})) return std::string(bytes);
  const std::size_t high = bytes[0] == '\xFF' ? 1 : 0;
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    const auto byte = [&](std::size_t offset) { return static_cast<unsigned char>(bytes[at + offset]); };
    units += static_cast<char16_t>(byte(high) << 8 | byte(1 - high));
  }
  try {
    return std::filesystem::path(units).u8string();
  } catch (const std::system_error&) {
    throw Error("a response file starts like UTF-16, but is not. Save it as UTF-8.");
  }
}

Words expand_response_files(const Words& arguments) {
  Words expanded;
  Words open_files;
  expand_into(expanded, arguments, response_file_quoting(arguments), open_files);
  return expanded;
}

}  // namespace hipwright
