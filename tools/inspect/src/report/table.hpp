// Rows of figures that each belong to a kernel, laid out for a terminal or as Markdown.
#pragma once

#include <vector>

#include "support/terminal.hpp"

namespace hipwright {

struct Cell {
  std::string text;
  Tone tone = Tone::plain;
};

struct Table {
  struct Column {
    std::string_view heading;
    bool is_number;
    bool is_code = false;  // the user's text, which Markdown must not interpret
  };
  struct Row {
    std::vector<Cell> cells;
    std::string_view kernel;  // the last column, and the only one that may be shortened
  };

  std::vector<Column> columns;
  std::vector<Row> rows;
};

void print_for_terminal(const Table& table);
void print_as_markdown(const Table& table);

// Enough backticks to enclose `text` as code, and at least `fewest`.
std::string markdown_fence(std::string_view text, std::size_t fewest);

// Prints a paragraph, wrapped to the terminal's width.
void print_wrapped(std::string_view text, Tone tone = Tone::plain);

}  // namespace hipwright
