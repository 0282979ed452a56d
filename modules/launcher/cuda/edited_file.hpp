// A file of the project's whose tokens can be changed, with every line kept in its place. A position is the number of
// a token in the unchanged text, so it stays valid. This is no parser: it knows brackets, and little more.
#pragma once

#include <optional>

#include "../lexer.hpp"

namespace hipwright {

// What may be a function's definition.
struct Definition {
  std::size_t head;  // after any `template <...>`
  std::size_t body;  // the opening brace
  bool is_template;  // or is in one
};

// It holds views of its own text.
class EditedFile {
 public:
  explicit EditedFile(std::string text);
  EditedFile(const EditedFile&) = delete;
  EditedFile& operator=(const EditedFile&) = delete;

  std::size_t size() const { return tokens_.size(); }
  // Gives nothing for a position outside the file.
  std::string_view operator[](std::size_t at) const { return at < size() ? tokens_[at].text : ""; }
  std::string_view text_of(std::size_t from, std::size_t to) const;
  bool has_at(std::size_t at, Choices sequence) const;
  // The position of the first of these in the range, or the end of the range.
  std::size_t find(std::size_t from, std::size_t to, Choices choices) const;
  bool holds(std::size_t from, std::size_t to, Choices choices) const { return find(from, to, choices) < to; }

  // The bracket that pairs with this one, or the same position.
  std::size_t partner(std::size_t at) const { return at < size() ? tokens_[at].partner : at; }
  // The first of these from here on that is in no further brackets, or the closing bracket that comes before it.
  std::size_t next_outside_brackets(std::size_t at, Choices choices) const;
  std::size_t start_of_statement(std::size_t at) const;
  std::size_t end_of_line(std::size_t at) const;
  bool is_in_directive(std::size_t at) const { return at < size() && tokens_[at].directive <= at; }

  // The brace that opens the innermost block around the position, unless an #if leaves its end in doubt.
  std::optional<std::size_t> block_around(std::size_t at) const;
  std::optional<Definition> function_around(std::size_t at) const;
  // Where a specifier can be added to the declaration of the name here.
  std::size_t end_of_specifiers(std::size_t name) const;

  // Each of these tells whether it changed anything.
  bool insert(std::size_t at, std::string_view text);
  bool append(std::size_t at, std::string_view text);
  bool replace(std::size_t at, std::string_view text);
  bool erase(std::size_t from, std::size_t to);
  // Puts a statement in the place of all that a block holds, but only once.
  bool leave_out(std::size_t block, std::string_view statement);
  bool restore(std::size_t block);

  bool has_inserted(std::size_t at, std::string_view text) const;

  // Gives the edited text, to which lines and columns refer from now on.
  std::string render();
  std::optional<std::size_t> position_at(std::size_t line, std::size_t column) const;

 private:
  struct Token {
    std::string_view text;
    std::size_t line = 0;
    std::size_t directive = 0;  // the position of its directive's #, or one beyond the file
    std::size_t partner = 0;
    std::size_t block = 0;  // the position of the brace around it, or one beyond the file
    std::size_t rendered_column = 0;
    std::string inserted = {};  // NOLINT(readability-redundant-member-init): a new token leaves it out
    std::optional<std::string> replacement = std::nullopt;
    bool is_left_out = false;
    bool was_left_out = false;
  };

  void pair_brackets();
  std::size_t start_of_head(std::size_t block) const;
  std::size_t past_template_heads(std::size_t at) const;

  std::string text_;
  std::vector<Token> tokens_;
};

}  // namespace hipwright
