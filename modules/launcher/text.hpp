// Strings, and lists of them. All text is UTF-8, paths included.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace hipwright {

using Words = std::vector<std::string>;
using Choices = std::initializer_list<std::string_view>;

inline bool starts_with(std::string_view text, std::string_view start) { return text.substr(0, start.size()) == start; }

inline bool ends_with(std::string_view text, std::string_view end) {
  return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

inline bool has(const Words& words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

inline bool is_one_of(std::string_view text, Choices choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

inline bool starts_with_one_of(std::string_view text, Choices starts) {
  for (const std::string_view start : starts) {
    if (starts_with(text, start)) return true;
  }
  return false;
}

inline bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_';
}

// What follows the first separator, or nothing.
inline std::string after(std::string_view text, std::string_view separator) {
  const std::size_t position = text.find(separator);
  return position == std::string_view::npos ? "" : std::string(text.substr(position + separator.size()));
}

inline std::string_view first_line(std::string_view text) { return text.substr(0, text.find_first_of("\r\n")); }

// The pieces between the separators, without the empty ones.
inline Words split(std::string_view text, std::string_view separators) {
  Words pieces;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) pieces.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

inline Words lines_of(std::string_view text) { return split(text, "\r\n"); }

inline std::string join(const Words& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) {
    if (&word != words.data()) text += separator;
    text += word;
  }
  return text;
}

template <class Item>
void append(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

inline Words words_of(Choices choices) { return {choices.begin(), choices.end()}; }

// One text that holds several, whatever bytes they have.
inline std::string pack(const Words& words) {
  std::string text;
  for (const std::string& word : words) text.append(std::to_string(word.size())).append(":").append(word);
  return text;
}

// Gives nothing for a text that pack() did not make.
inline Words unpack(std::string_view text) {
  Words words;
  while (!text.empty()) {
    const std::size_t colon = text.substr(0, 16).find(':');
    const std::size_t size = std::strtoull(std::string(text.substr(0, 16)).c_str(), nullptr, 10);
    if (colon == std::string_view::npos || size >= text.size() - colon) return {};
    words.emplace_back(text.substr(colon + 1, size));
    text.remove_prefix(colon + 1 + size);
  }
  return words;
}

inline std::string digest_of(std::string_view text) {
  char digits[17];
  std::snprintf(digits, sizeof digits, "%016llx", static_cast<unsigned long long>(std::hash<std::string_view>()(text)));
  return digits;
}

inline std::string digest_of(const Words& words) { return digest_of(join(words, std::string_view("\0", 1))); }

}  // namespace hipwright
