#include "statements.hpp"

#include <cstdlib>
#include <optional>

namespace hipwright {
namespace {

std::string_view token_at(const Tokens& tokens, std::size_t at) { return at < tokens.size() ? tokens[at] : ""; }

// The position after the bracket that closes the one here.
std::size_t past_brackets(const Tokens& tokens, std::size_t at, std::string_view opening, std::string_view closing) {
  for (int depth = 0; at < tokens.size();) {
    depth += (tokens[at] == opening) - (tokens[at] == closing);
    ++at;
    if (depth <= 0) break;
  }
  return at;
}

// The position after a name such as a::b<c>::d, and its last part.
std::size_t past_name(const Tokens& tokens, std::size_t at, std::string_view& last) {
  for (;; at += 2) {
    if (token_at(tokens, at) == "template") ++at;
    if (is_name(token_at(tokens, at))) last = tokens[at++];
    if (token_at(tokens, at) == "<") at = past_brackets(tokens, at, "<", ">");
    if (token_at(tokens, at) != ":" || token_at(tokens, at + 1) != ":") return at;
  }
}

bool is_declaration(const Tokens& action) {
  if (action.empty() || is_one_of(action[0], {"return", "goto", "delete", "throw", "asm", "__asm", "__asm__"})) {
    return false;
  }
  if (is_one_of(action[0], {"__attribute__", "alignas", "decltype", "static_assert", "["})) return true;
  std::string_view type;
  std::size_t at = past_name(action, 0, type);
  while (is_one_of(token_at(action, at), {"*", "&"})) ++at;
  return !type.empty() && (is_name(token_at(action, at)) || (type == "auto" && token_at(action, at) == "["));
}

// The tokens are single characters, so their neighbours in the text tell = from == and ++ from + +.
bool assigns(const Tokens& action) {
  return std::any_of(action.begin(), action.end(), [](std::string_view token) {
    const char* const here = token.data();
    if (token == "+" || token == "-") return here[1] == here[0];
    if (token != "=" || here[1] == '=') return false;
    return here[-1] == '<' || here[-1] == '>' ? here[-2] == here[-1] : !contains("=![", std::string_view(here - 1, 1));
  });
}

bool is_hint(std::string_view name) {
  return is_one_of(name, {"__nanosleep", "__syncwarp", "__assume", "cudaGridDependencySynchronize",
                          "cudaTriggerProgrammaticLaunchCompletion", "static_cast", "void", "sizeof"}) ||
         starts_with_one_of(name,
                            {"__builtin_assume", "__builtin_prefetch", "__builtin_unreachable", "__nv_associate"});
}

bool is_assembly(const Tokens& action) { return is_one_of(token_at(action, 0), {"asm", "__asm", "__asm__"}); }

bool is_hinting_assembly(const Tokens& action) {
  const std::size_t at = static_cast<std::size_t>(std::find(action.begin(), action.end(), "(") - action.begin());
  const Words words = split(token_at(action, at + 1), "\" \t");
  return words.empty() || starts_with_one_of(words[0], {"prefetch", "nanosleep", "griddepcontrol", "setmaxnreg",
                                                        "applypriority", "cp.async.bulk.prefetch", "bar.warp.sync"});
}

// The function that a statement such as `a.b->c<d>(e)` calls, or nothing.
std::string_view callee_of(const Tokens& action) {
  std::string_view name;
  for (std::size_t at = past_name(action, 0, name); at < action.size();) {
    if (action[at] == "(") return name;
    if (action[at] == "{" || action[at] == "[") {
      at = past_brackets(action, at, action[at], action[at] == "{" ? "}" : "]");
      name = "operator";
    } else if (is_one_of(action[at], {".", "-"})) {
      at = past_name(action, at + (action[at] == "." ? 1 : 2), name);
    } else {
      break;
    }
  }
  return {};
}

// The name that a head gives to the function whose body follows. The head of a class or a namespace gives none.
const std::string_view* function_named_in(const Tokens& head) {
  for (std::size_t at = 0; at < head.size();) {
    if (head[at] == "template" && token_at(head, at + 1) == "<") {
      at = past_brackets(head, at + 1, "<", ">");
    } else if (head[at] == "operator") {
      return &head[at];
    } else if (is_one_of(head[at], {"__attribute__", "__declspec", "alignas", "decltype", "requires"})) {
      at = past_brackets(head, at + 1, "(", ")");
    } else if (is_name(head[at])) {
      const std::size_t end = token_at(head, at + 1) == "<" ? past_brackets(head, at + 1, "<", ">") : at + 1;
      if (token_at(head, end) == "(") return &head[at];
      at = end;
    } else {
      ++at;
    }
  }
  return nullptr;
}

bool opens_block(const Tokens& before) {
  return before.empty() ||
         is_one_of(before.back(), {")", "]", ":", "else", "do", "try", "mutable", "noexcept", "constexpr"});
}

// The tokens of the project's files, without the directives.
struct PlacedTokens {
  Tokens tokens;
  std::vector<std::pair<std::string_view, std::size_t>> places;
};

PlacedTokens project_tokens(std::string_view text) {
  PlacedTokens placed;
  // Each piece starts with a mark such as `# 12 "file.cu"`.
  for (std::size_t start = text.find("\n# "); start != std::string_view::npos;) {
    const std::size_t end = text.find("\n# ", start + 1);
    const std::string_view piece = text.substr(start + 1, end - start - 1);
    start = end;
    const std::string_view mark = piece.substr(0, piece.find('\n'));
    std::string_view file = mark.substr(mark.find('"') + 1);
    file = file.substr(0, file.rfind('"'));
    if (is_toolchain_file(file)) continue;
    const std::string_view code = piece.substr(mark.size());
    std::size_t line = std::strtoul(after(mark, "#").c_str(), nullptr, 10) - 1;
    std::size_t counted = 0;
    std::optional<std::size_t> line_of_pragma;
    for (const std::string_view token : lex(code)) {
      for (; counted < position_of(token, code); ++counted) line += code[counted] == '\n';
      // clang prints the lines of a raw string without counting them.
      counted += token.size();
      if (token == "#") line_of_pragma = line;
      if (line_of_pragma == line) continue;
      placed.tokens.push_back(token);
      placed.places.emplace_back(file, line);
    }
  }
  return placed;
}

// Reads the body that opens here, and gives the position of its last brace.
std::size_t read_body(const PlacedTokens& placed, std::size_t at, Function& function) {
  const Tokens& tokens = placed.tokens;
  Statement statement;
  for (++at; at < tokens.size(); ++at) {
    function.last_line = placed.places[at].second;
    const std::string_view token = tokens[at];
    if (token == ";" || token == "}" || (token == "{" && opens_block(statement.tokens))) {
      if (!statement.tokens.empty()) function.statements.push_back(statement);
      statement.tokens.clear();
      statement.depth += (token == "{") - (token == "}");
      if (statement.depth < 0) break;
      continue;
    }
    if (statement.tokens.empty()) statement.line = function.last_line;
    std::size_t end = at + 1;
    if (token == "{") end = past_brackets(tokens, at, "{", "}");
    if (token == "for") end = past_brackets(tokens, at + 1, "(", ")");
    for (; at < end; ++at) statement.tokens.push_back(tokens[at]);
    --at;
  }
  return at;
}

}  // namespace

bool holds(const Tokens& tokens, std::string_view token) {
  return std::find(tokens.begin(), tokens.end(), token) != tokens.end();
}

bool is_toolchain_file(std::string_view path) {
  for (const std::string_view part :
       {"/include/c++/", "/lib/clang/", "/include/hip/", "/include/hipcub/", "/include/rocprim/", "/include/thrust/",
        "/hipwright/cuda/", "/include/hipwright/"}) {
    if (contains(path, part)) return true;
  }
  return false;
}

Tokens action_of(const Statement& statement) {
  const Tokens& tokens = statement.tokens;
  std::size_t at = 0;
  while (at < tokens.size()) {
    if (is_one_of(tokens[at], {"if", "for", "while", "switch"})) {
      at = past_brackets(tokens, at + (token_at(tokens, at + 1) == "constexpr" ? 2 : 1), "(", ")");
    } else if (is_one_of(tokens[at], {"case", "default"})) {
      std::string_view label;
      at = past_name(tokens, at + 1, label);
      while (at < tokens.size() && tokens[at] != ":") ++at;
      ++at;
    } else if (is_one_of(tokens[at], {"else", "do"})) {
      ++at;
    } else {
      return {tokens.begin() + static_cast<std::ptrdiff_t>(at), tokens.end()};
    }
  }
  return {};
}

bool is_constant(const Tokens& tokens, std::size_t from) {
  for (std::size_t at = from; at < tokens.size(); ++at) {
    const bool is_empty_value = token_at(tokens, at + 1) == "{" && token_at(tokens, at + 2) == "}";
    if (is_name(tokens[at]) && !is_empty_value && !is_one_of(tokens[at], {"true", "false", "nullptr", "__null"})) {
      return false;
    }
  }
  return true;
}

std::string_view changed_local(const Function& function, const Statement& statement) {
  const Tokens action = action_of(statement);
  if (is_declaration(action) || !assigns(action)) return {};
  const std::size_t start = action[0] == "+" || action[0] == "-" ? 2 : 0;
  const std::string_view name = token_at(action, start);
  if (!is_name(name) || (token_at(action, start + 1) == "-" && token_at(action, start + 2) == ">")) return {};
  for (const Statement& other : function.statements) {
    const Tokens& tokens = other.tokens;
    const auto at = static_cast<std::size_t>(std::find(tokens.begin(), tokens.end(), name) - tokens.begin());
    if (at == tokens.size()) continue;
    // Its first mention must declare it, and not as a way to reach other memory.
    const bool is_own = at > 0 && is_declaration(tokens) && tokens[at - 1] != "&" && !holds(tokens, "shared") &&
                        std::find(tokens.begin(), tokens.end(), "=") > tokens.begin() + static_cast<std::ptrdiff_t>(at);
    return is_own && (token_at(action, start + 1) != "[" || token_at(tokens, at + 1) == "[") ? name : "";
  }
  return {};
}

Preprocessed::Preprocessed(std::string text) : text_("\n" + std::move(text)) {
  const PlacedTokens placed = project_tokens(text_);
  tokens_ = placed.tokens;
  Tokens head;
  for (std::size_t at = 0; at < tokens_.size(); ++at) {
    const auto [file, line] = placed.places[at];
    lines_[{file, line}].push_back(tokens_[at]);
  }
  for (std::size_t at = 0; at < tokens_.size(); ++at) {
    if (!is_one_of(tokens_[at], {";", "{", "}"})) {
      head.push_back(tokens_[at]);
      continue;
    }
    if (const std::string_view* name = tokens_[at] == "{" ? function_named_in(head) : nullptr) {
      const auto [file, line] = placed.places[at - head.size() + static_cast<std::size_t>(name - head.data())];
      const auto is_for = [&](std::string_view space) {
        const Tokens mark = {"(", "(", space, ")"};
        return std::search(head.begin(), head.end(), mark.begin(), mark.end()) != head.end();
      };
      const bool is_kernel = is_for("global");
      Function function = {*name, file, line, line, is_kernel, is_kernel || (is_for("device") && !is_for("host")), {}};
      at = read_body(placed, at, function);
      functions_.emplace(*name, std::move(function));
    }
    head.clear();
  }
}

bool Preprocessed::mentions(std::string_view token) const { return holds(tokens_, token); }

bool Preprocessed::has_other_constants_than(const Preprocessed& other) const {
  return std::any_of(lines_.begin(), lines_.end(), [&](const auto& entry) {
    const auto& [place, tokens] = entry;
    const auto same = other.lines_.find(place);
    if (same != other.lines_.end()) return same->second != tokens;
    const auto has_one_of = [&line = tokens](Choices words) {
      return std::any_of(line.begin(), line.end(), [&](std::string_view token) { return is_one_of(token, words); });
    };
    return has_one_of({"0", "1", "false", "true"}) && has_one_of({"const", "constexpr", "enum", "return", "using"});
  });
}

bool Preprocessed::any_has_effect(std::string_view name) const {
  const auto [first, last] = functions_.equal_range(name);
  return std::any_of(first, last, [&](const auto& entry) { return has_effect(entry.second); });
}

bool Preprocessed::has_effect(const Function& function) const {
  const auto [entry, is_new] = effects_.emplace(&function, false);
  if (!is_new) return entry->second;
  for (const Statement& statement : function.statements) {
    if (has_effect(function, statement)) return entry->second = true;
    if (statement.depth == 0 && statement.tokens[0] == "return") break;
  }
  return false;
}

bool Preprocessed::has_effect(const Function& function, const Statement& statement) const {
  const Tokens& tokens = statement.tokens;
  const Tokens action = action_of(statement);
  if (is_assembly(action)) return !is_hinting_assembly(action);
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (is_one_of(tokens[at + 1], {"(", "<"}) && is_name(tokens[at]) && !is_hint(tokens[at]) &&
        (starts_with_one_of(tokens[at], {"atomic", "__assert_fail"}) || any_has_effect(tokens[at]))) {
      return true;
    }
  }
  if (is_declaration(action)) return false;
  if (assigns(action)) return changed_local(function, statement).empty();
  const std::string_view callee = token_at(action, 0) == "return" ? "" : callee_of(action);
  return !callee.empty() && !is_hint(callee) && (callee == "operator" || functions_.count(callee) == 0);
}

bool Preprocessed::is_placeholder(const Statement& statement) const {
  const Tokens& tokens = statement.tokens;
  if (action_of(statement).size() != tokens.size()) {
    return tokens == Tokens{"do"} || (tokens[0] == "while" && is_constant(tokens, 1));
  }
  if (tokens[0] == "return") return tokens.size() == 1;
  if (is_declaration(tokens)) {
    const auto value = std::find(tokens.begin(), tokens.end(), "=");
    return is_constant(tokens, static_cast<std::size_t>(value - tokens.begin())) &&
           (value != tokens.end() || !holds(tokens, "("));
  }
  return !assigns(tokens) && !has_effect({}, statement) && !is_one_of(tokens[0], {"break", "continue", "goto"});
}

}  // namespace hipwright
