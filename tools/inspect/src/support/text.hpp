// Small string helpers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hipwright {

constexpr std::string_view blanks = " \t\r\n";

inline bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);
std::string without_blanks(std::string_view text);
std::string replace_all(std::string_view text, std::string_view piece, std::string_view replacement);

// The non-empty pieces of `text` between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

// Spells control characters as \xNN, so that a file's text cannot drive the terminal or break a line.
std::string printable(std::string_view text);

// Printable, cut to a length that suits a message, and in quotes.
std::string excerpt(std::string_view text);

// How many of the typed word's pairs of adjacent letters the name has.
std::size_t similarity(std::string_view typed, std::string_view name);

// "1 kernel", "2 kernels".
std::string counted(std::size_t count, std::string_view noun);

// Decimal digits and nothing else.
std::optional<std::uint32_t> parse_count(std::string_view text);

}  // namespace hipwright
