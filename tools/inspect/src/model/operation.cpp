#include "model/operation.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "support/text.hpp"

namespace hipwright {
namespace {

// Reads "12", "-4", "0x1f0", or any of them inside "lit()" or "lit64()".
std::optional<std::uint32_t> parse_constant(std::string_view text) {
  if (starts_with(text, "lit")) text.remove_prefix(text.find('(') + 1);
  const bool is_negative = starts_with(text, "-");
  if (is_negative) text.remove_prefix(1);
  const bool is_hexadecimal = starts_with(text, "0x");
  if (is_hexadecimal) text.remove_prefix(2);
  std::uint64_t value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value, is_hexadecimal ? 16 : 10).ec != std::errc()) {
    return std::nullopt;
  }
  return static_cast<std::uint32_t>(is_negative ? -value : value);
}

}  // namespace

Operation::Operation(const Instruction& instruction) : words_(split(instruction.text, " \t,")) {
  if (words_.empty()) return;
  mnemonic_ = words_.front();
  words_.erase(words_.begin());
}

bool Operation::is(std::initializer_list<std::string_view> prefixes) const {
  return std::any_of(prefixes.begin(), prefixes.end(),
                     [this](std::string_view prefix) { return starts_with(mnemonic_, prefix); });
}

bool Operation::moves_a_byte() const {
  constexpr std::array<std::string_view, 4> sizes = {"byte", "_b8", "_i8", "_u8"};
  return std::any_of(sizes.begin(), sizes.end(),
                     [this](std::string_view size) { return mnemonic_.find(size) != std::string_view::npos; });
}

bool Operation::has(std::string_view word) const {
  return std::find(words_.begin(), words_.end(), word) != words_.end();
}

std::string_view Operation::word(std::size_t index) const { return index < words_.size() ? words_[index] : ""; }

Registers Operation::registers(std::size_t index, char file) const {
  const std::string_view text = word(index);
  if (text.empty() || text.front() != file) return {};
  const auto numbers = split(text.substr(1, text.find('.') - 1), "[:]");
  if (numbers.empty()) return {};
  const auto first = parse_count(numbers.front());
  const auto last = parse_count(numbers.back());
  if (!first || !last || *last < *first) return {};
  return {*first, *last - *first + 1};
}

std::optional<std::uint32_t> Operation::constant(std::size_t index) const { return parse_constant(word(index)); }

std::uint32_t Operation::offset_modifier() const {
  constexpr std::string_view key = "offset:";
  for (const std::string_view modifier : words_) {
    if (starts_with(modifier, key)) return parse_constant(modifier.substr(key.size())).value_or(0);
  }
  return 0;
}

}  // namespace hipwright
