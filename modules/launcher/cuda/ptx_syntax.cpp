#include "ptx_syntax.hpp"

namespace hipwright {
namespace {

std::size_t end_of_ptx_word(std::string_view text, std::size_t start) {
  const bool is_decimal = is_digit(text[start]) && text.substr(start, 2).find_first_of("xXfFdD") != 1;
  std::size_t at = start + 1;
  while (at < text.size()) {
    const bool signs_exponent = is_decimal && contains("+-", text.substr(at, 1)) && (text[at - 1] | 32) == 'e';
    if (text.substr(at, 2) == "::") {
      at += 2;
    } else if (is_word_character(text[at]) || text[at] == '$' || text[at] == '.' || signs_exponent) {
      ++at;
    } else {
      break;
    }
  }
  return at;
}

}  // namespace

Words ptx_tokens(std::string_view text) {
  // Every copy of a statement has labels of its own here, so %= need not tell them apart.
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) == "%=") {
      ++at;
    } else {
      if (is_one_of(text.substr(at, 2), {"%%", "%{", "%}", "%|"})) ++at;
      plain += text[at];
    }
  }
  text = plain;
  Words tokens;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const std::string_view pair = text.substr(at, 2);
    if (pair == "//" || pair == "/*") {
      end = std::min(text.find(pair == "//" ? "\n" : "*/", at + 2), text.size()) + (pair == "//" ? 1 : 2);
      continue;
    }
    const bool is_word = is_word_character(text[at]) || contains("%$.", text.substr(at, 1));
    end = is_word ? end_of_ptx_word(text, at) : at + (is_one_of(pair, {"<<", ">>"}) ? 2 : 1);
    if (!is_space(text[at])) tokens.emplace_back(text.substr(at, end - at));
  }
  return tokens;
}

bool looks_like_ptx(std::string_view text) {
  for (const PtxLine& line : ptx_lines(text)) {
    if (is_one_of(line.name, {"{", "}"}) || ends_with(line.name, ":")) continue;
    const Words parts = split(line.name, ".");
    if (parts.empty() || !line.guard.empty()) return !parts.empty();
    if (line.name[0] == '.') return is_one_of(parts[0], {"reg", "pragma", "shared", "param"});
    if (parts.size() == 1) return is_one_of(line.name, {"trap", "exit", "brkpt", "bra"}) && contains(text, ";");
    // Some CPUs have a dot too, as in `b.ne` and `fence.i`.
    return is_ptx_type(parts.back()) || (parts[0].size() > 1 && parts[1].size() > 1 && contains(text, ";"));
  }
  return text.find_first_of("{}") != std::string_view::npos;
}

std::vector<PtxLine> ptx_lines(std::string_view text) {
  const Words tokens = ptx_tokens(text);
  std::vector<PtxLine> lines;
  for (auto at = tokens.begin(); at != tokens.end();) {
    PtxLine line;
    if (*at == "@") {
      while (++at != tokens.end() && (line.guard.empty() || line.guard.back() == "!")) line.guard.push_back(*at);
      if (at == tokens.end()) --at;
    }
    line.name = *at++;
    if (line.name == ";") continue;
    if (at != tokens.end() && *at == ":") {
      line.name += *at++;
    } else if (!is_one_of(line.name, {"{", "}"})) {
      while (at != tokens.end() && starts_with(*at, ".") && !is_digit((*at)[1])) line.name += *at++;
      const auto end = std::find(at, tokens.end(), ";");
      line.operands = divide_tokens({at, end}, ",");
      at = end;
    }
    lines.push_back(line);
  }
  return lines;
}

std::vector<Words> divide_tokens(const Words& tokens, std::string_view separator) {
  std::vector<Words> parts(tokens.empty() ? 0 : 1);
  int depth = 0;
  for (const std::string& token : tokens) {
    if (is_one_of(token, {"(", "[", "{"})) ++depth;
    if (is_one_of(token, {")", "]", "}"})) --depth;
    if (depth == 0 && token == separator) {
      parts.emplace_back();
    } else {
      parts.back().push_back(token);
    }
  }
  return parts;
}

bool is_ptx_type(std::string_view word) {
  if (ends_with(word, "x2")) word.remove_suffix(2);
  if (is_one_of(word, {"pred", "bf16", "tf32", "e4m3", "e5m2"})) return true;
  return word.size() > 1 && contains("busf", word.substr(0, 1)) && is_one_of(word.substr(1), {"8", "16", "32", "64"});
}

}  // namespace hipwright
