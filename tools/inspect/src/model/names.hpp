// The parts of a demangled kernel name, and patterns that select kernels by it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hipwright {

// How a baseline spells a # that would start a comment.
constexpr std::string_view escaped_number_sign = "\\x23";

std::string_view without_return_type(std::string_view name);

// "ns::scale<float>" from "void ns::scale<float>(float*)".
std::string_view short_name(std::string_view name);

// Equal for two spellings of one name. Demanglers differ in their blanks, as in "> >" and ">>".
std::string name_key(std::string_view name);

// Drops the hash that -fgpu-rdc appends to a kernel with internal linkage, which differs by build.
std::string_view without_build_suffix(std::string_view symbol);

// What a pattern may match, without blanks.
struct Spellings {
  std::vector<std::string> names;
  std::string symbol;
};

// The names have no return type, and come with and without unnamed namespaces, template arguments and parameters.
Spellings spellings_of(std::string_view name, std::string_view symbol);

// * stands for any text and ? for one character, unless they follow a backslash. Blanks and a leading "void " do
// not count, and leading namespaces may be left out.
class Pattern {
 public:
  // Any of the `separators` divides the text into alternatives.
  explicit Pattern(std::string text, std::string_view separators = "");

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool matches(const Spellings& spellings) const;

 private:
  std::string text_;
  std::vector<std::string> globs_;
};

}  // namespace hipwright
