#include "header_check.hpp"

#include "depfile.hpp"
#include "files.hpp"
#include "lexer.hpp"

namespace hipwright {
namespace {

// Pragmas act on the visibility, sections, layout, arithmetic and attributes of what follows them.
constexpr std::string_view sensitive_declarations = R"(
int hipwright_data = __COUNTER__ + 1, hipwright_zero;
extern const int hipwright_constant = 2;
struct hipwright_layout { char a; double b; short c : 3; int d : 3; virtual float f(float, float); };
float hipwright_layout::f(float x, float y) { return x * y + x / y + sizeof(*this); }
__attribute__((device)) float hipwright_math(float x, float y) { return x * y + x / y + sizeof(hipwright_layout); }
template <class T> __attribute__((device)) void hipwright_mangle(T*) {}
#define HIPWRIGHT_QUOTE(...) #__VA_ARGS__
#define HIPWRIGHT_EXPAND(...) HIPWRIGHT_QUOTE(__VA_ARGS__)
)";

// The number of the lambda is in the name of the function that it instantiates.
std::string lambda_in(const std::string& opening, const std::string& name) {
  const auto depth = static_cast<std::size_t>(std::count(opening.begin(), opening.end(), '{'));
  return opening + " static auto " + name + " = [] {}; __attribute__((device, used)) void " + name +
         "_user() { ::hipwright_mangle((decltype(" + name + ")*)0); }" + std::string(depth, '}') + "\n";
}

std::string macro_after_pop(const std::string& macro) {
  return "#undef " + macro + "\n#define " + macro + " hipwright_not_pushed\n#pragma pop_macro(\"" + macro +
         "\")\nextern const char hipwright_macro_" + macro + "[] = HIPWRIGHT_EXPAND(" + macro + ");\n";
}

// Reads a header itself, for the directives that leave no trace in preprocessed text.
bool embeds_files(const std::string& path, Words& pushed_macros) {
  const std::string text = read_file(path).value_or("");
  if (!contains(text, "push_macro") && !contains(text, "embed")) return false;
  const Tokens tokens = lex(text);
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at] == "#" && tokens[at + 1] == "embed") return true;
    if (tokens[at] != "push_macro") continue;
    const Words names = split(tokens[at + 2], "\"");
    if (names.size() == 1 && is_name(names[0]) && !contains(names[0], " ")) pushed_macros.push_back(names[0]);
  }
  return false;
}

std::string obstacle_in_preprocessed(const std::string& text) {
  if (contains(text, "hipwright_varies")) return "they use __BASE_FILE__, __DATE__ or __TIME__";
  int visibility_depth = 0;
  for (std::size_t at = text.find("#pragma "); at != std::string::npos; at = text.find("#pragma ", at + 1)) {
    const std::string pragma = join(split(text.substr(at, text.find('\n', at) - at), " \t"), " ");
    if (starts_with(pragma, "#pragma redefine_extname")) return "they use #pragma redefine_extname";
    if (starts_with(pragma, "#pragma GCC visibility")) visibility_depth += contains(pragma, "push") ? 1 : -1;
  }
  return visibility_depth != 0 ? "they leave a #pragma GCC visibility open" : "";
}

// The code without its metadata, where inline assembly has positions that differ in a precompiled header.
Words code_in(const std::string& path) {
  Words code;
  for (const std::string& line : lines_of(read_file(path).value_or(""))) {
    if (!starts_with_one_of(line, {"!", ";"})) code.push_back(line);
  }
  return code;
}

std::string describe_difference(const Words& from_text, const Words& from_header) {
  const auto line = std::mismatch(from_text.begin(), from_text.end(), from_header.begin(), from_header.end()).first;
  if (line == from_text.end()) return "clang would generate more code with them";
  if (contains(*line, "hipwright_mangle")) return "they have a lambda outside any function, whose number clang forgets";
  const Words names = split(after(*line, "@"), " (");
  if (names.empty() || contains(names[0], "hipwright_")) return "they leave a #pragma in force, which clang forgets";
  return "clang would generate other code for " + names[0] + ", as it does for a device variable that their host code uses";
}

}  // namespace

Words namespaces_in(std::string_view text) {
  const Tokens tokens = lex(text);
  Words found(1);
  Words open(1);  // for each open brace
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == "{") open.push_back(open.back());
    if (tokens[at] == "}" && open.size() > 1) open.pop_back();
    if (tokens[at] != "namespace") continue;
    std::string opening = open.back() + (at > 0 && tokens[at - 1] == "inline" ? "inline namespace " : "namespace ");
    int attribute_depth = 0;
    while (++at < tokens.size() && !is_one_of(tokens[at], {"{", ";"})) {
      if (is_one_of(tokens[at], {"(", "["})) ++attribute_depth;
      if (attribute_depth == 0 && tokens[at] != "__attribute__") opening.append(tokens[at]).append(tokens[at] == ":" ? "" : " ");
      if (is_one_of(tokens[at], {")", "]"})) --attribute_depth;
    }
    if (at < tokens.size() && tokens[at] == "{") {
      open.push_back(opening + "{ ");
      found.push_back(open.back());
    }
  }
  return without_duplicates(found);
}

HeaderCheck::HeaderCheck(const Compiler& compiler, const Flags& flags, const Words& inputs)
    : compiler_(compiler), flags_(flags), test_source_(sensitive_declarations) {
  const TemporaryFile preprocessed;
  compiler.ask(flags, {"-w", "-E", "-P", "-D__BASE_FILE__=hipwright_varies", "-D__DATE__=hipwright_varies",
                       "-D__TIME__=hipwright_varies", "-o", preprocessed.path, "-x", "hip", empty_source()});
  const auto text = read_file(preprocessed.path);
  obstacle_ = text ? obstacle_in_preprocessed(*text) : "they do not compile by themselves";
  int count = 0;
  for (const std::string& opening : namespaces_in(text.value_or(""))) {
    test_source_ += lambda_in(opening, "hipwright_lambda" + std::to_string(++count));
  }
  Words pushed_macros;
  for (const std::string& input : inputs) {
    if (embeds_files(input, pushed_macros)) obstacle_ = input + " uses #embed";
  }
  for (const std::string& macro : without_duplicates(pushed_macros)) test_source_ += macro_after_pop(macro);
}

std::string HeaderCheck::difference_from_text(const std::string& header) const {
  const TemporaryFile source;
  write_file(source.path, test_source_);
  const auto generate = [&](const std::string& own_flag) {
    const TemporaryFile code;
    compiler_.ask(flags_, {own_flag, "-w", "-g0", "-fuse-cuid=none", "-fno-crash-diagnostics", "-S", "-emit-llvm", "-Xclang",
                           "-disable-llvm-passes", "-o", code.path, "-x", "hip", source.path});
    return code_in(code.path);
  };
  const Words from_header = generate("-Wp,-include-pch," + header);
  const Words from_text = generate("-w");
  if (from_text.empty()) return "a test of them does not compile";
  if (from_header.empty()) return "clang cannot use them once they are precompiled";
  return from_text == from_header ? "" : describe_difference(from_text, from_header);
}

}  // namespace hipwright
