#include "source_text.hpp"

#include <cstdlib>

#include "../lexer.hpp"

namespace hipwright {
namespace {

// The text of three equal brackets from this token on, with nothing but white space between them.
std::string_view three_brackets(std::string_view text, const Tokens& tokens, std::size_t at, std::string_view bracket) {
  if (at + 2 >= tokens.size() || tokens[at] != bracket || tokens[at + 1] != bracket || tokens[at + 2] != bracket)
    return {};
  const std::size_t start = position_of(tokens[at], text);
  const std::string_view span = text.substr(start, position_of(tokens[at + 2], text) - start + 1);
  return span.find_first_not_of("<> \t\r\n\\") == std::string_view::npos ? span : std::string_view();
}

// The operand that the token here is compared with, or nothing.
std::string_view compared_operand(const Tokens& tokens, std::size_t at) {
  const std::size_t start = ++at;
  while (at < tokens.size() && is_one_of(tokens[at], {"<", ">", "=", "!"})) ++at;
  return at > start && at < tokens.size() && is_word_character(tokens[at][0]) ? tokens[at] : std::string_view();
}

}  // namespace

std::string join_launch_brackets(std::string text) {
  if (!contains(text, "<<") && !contains(text, "< < <")) return text;
  const std::string original = text;
  const Tokens tokens = lex(original);
  const auto join_brackets = [&](std::string_view span) {
    std::string joined(span);
    std::replace(joined.begin(), joined.end(), span[0], ' ');
    // A formatter may also have broken the line between them.
    const std::size_t room = joined.find("   ");
    if (room == std::string::npos) return;
    text.replace(position_of(span, original), span.size(), joined.replace(room, 3, 3, span[0]));
  };
  std::string_view opening;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at] == ";") opening = {};
    const std::string_view brackets = three_brackets(original, tokens, at, "<");
    if (!brackets.empty() && tokens[at - 1] != "operator") opening = brackets;
    // This may also join the ends of three template arguments, which changes nothing.
    const std::string_view closing = three_brackets(original, tokens, at, ">");
    const bool is_last = at + 3 >= tokens.size() || tokens[at + 3] != ">";
    if (!opening.empty() && !closing.empty() && is_last) {
      join_brackets(opening);
      join_brackets(closing);
    }
  }
  return text;
}

bool may_test_later_architecture(std::string_view text, int reported) {
  if (!contains(text, "__CUDA_ARCH__")) return false;
  const Tokens tokens = lex(text);
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at] != "__CUDA_ARCH__") continue;
    const std::string_view before = tokens[at > 1 && tokens[at - 1] == "(" ? at - 2 : at - 1];
    const std::string operand(compared_operand(tokens, at));
    const bool is_settled =
        !operand.empty() && !is_name(operand) && std::strtol(operand.c_str(), nullptr, 0) < reported;
    if (!is_settled && !is_one_of(before, {"defined", "ifdef", "ifndef"})) return true;
  }
  return false;
}

}  // namespace hipwright
