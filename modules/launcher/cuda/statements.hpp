// The functions of a preprocessed CUDA source, and what each of their statements does. This is no parser: it reads
// only enough to compare two versions of one source.
#pragma once

#include <map>

#include "../lexer.hpp"

namespace hipwright {

struct Statement {
  Tokens tokens;  // with an `if (...)` or the like in front, and without the braces of blocks
  std::size_t line = 0;
  int depth = 0;  // of the blocks around it, within its function
};

struct Function {
  std::string_view name;
  std::string_view file;
  std::size_t line = 0;
  std::size_t last_line = 0;
  bool is_kernel = false;
  bool is_device_only = false;  // as a kernel is too
  std::vector<Statement> statements;
};

// Whether a file belongs to the compiler, the SDK or Hipwright, whose tests of __CUDA_ARCH__ are not the project's.
bool is_toolchain_file(std::string_view path);

// It holds views of its own text.
class Preprocessed {
 public:
  explicit Preprocessed(std::string text);
  Preprocessed(const Preprocessed&) = delete;
  Preprocessed& operator=(const Preprocessed&) = delete;

  const std::multimap<std::string_view, Function>& functions() const { return functions_; }
  bool mentions(std::string_view token) const;

  // Whether a constant may have another value in the other version, through a macro or a definition in an #else.
  bool has_other_constants_than(const Preprocessed& other) const;

  // Whether it changes something outside its function, or makes itself heard. A hint to the hardware does neither.
  bool has_effect(const Function& function, const Statement& statement) const;
  bool has_effect(const Function& function) const;

  // Whether it is no more than a bare return, a hint, a constant, or a way to mark names as used.
  bool is_placeholder(const Statement& statement) const;

 private:
  bool any_has_effect(std::string_view name) const;

  std::string text_;
  Tokens tokens_;
  std::map<std::pair<std::string_view, std::size_t>, Tokens> lines_;
  std::multimap<std::string_view, Function> functions_;
  mutable std::map<const Function*, bool> effects_;
};

// What is left behind `if (...)`, `for (...)`, `else` and the like.
Tokens action_of(const Statement& statement);

bool is_constant(const Tokens& tokens, std::size_t from);

// The variable of the function's own that the statement changes, or nothing.
std::string_view changed_local(const Function& function, const Statement& statement);

bool holds(const Tokens& tokens, std::string_view token);

}  // namespace hipwright
