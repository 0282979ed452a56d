#include "report/table.hpp"

#include <algorithm>
#include <limits>

#include "model/names.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

constexpr std::string_view gap = "  ";
constexpr std::string_view kernel_heading = "Kernel";
constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

// The return type and the parameters tell least, so they go first.
std::string fit_name(std::string_view name, std::size_t width) {
  return name.size() <= width ? std::string(name) : elide(short_name(name), width);
}

std::vector<std::size_t> column_widths(const Table& table) {
  std::vector<std::size_t> widths;
  widths.reserve(table.columns.size());
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    std::size_t width = table.columns[index].heading.size();
    for (const Table::Row& row : table.rows) width = std::max(width, row.cells[index].text.size());
    widths.push_back(width);
  }
  return widths;
}

Table::Row heading_row(const Table& table) {
  Table::Row row{{}, kernel_heading};
  for (const auto& column : table.columns) {
    row.cells.push_back({std::string(column.heading), Tone::heading});
  }
  return row;
}

std::string aligned_cells(const Table& table, const Table::Row& row, const std::vector<std::size_t>& widths,
                          const Terminal& terminal) {
  std::string line;
  for (std::size_t index = 0; index < widths.size(); ++index) {
    const Cell& cell = row.cells[index];
    const std::string padding(widths[index] - cell.text.size(), ' ');
    const std::string text = terminal.paint(cell.text, cell.tone);
    line += table.columns[index].is_number ? padding + text : text + padding;
    line += gap;
  }
  return line;
}

void print_words(const std::vector<Cell>& words, std::string_view indent, std::string_view separator,
                 const Terminal& terminal) {
  std::string line;
  std::size_t used = 0;
  for (const Cell& word : words) {
    if (used != 0 && used + separator.size() + word.text.size() > terminal.width().value_or(unlimited)) {
      print_line(line);
      line.clear();
      used = 0;
    }
    const std::string_view lead = used == 0 ? indent : separator;
    line.append(lead).append(terminal.paint(word.text, word.tone));
    used += lead.size() + word.text.size();
  }
  print_line(line);
}

// For a terminal too narrow for the columns: each name on a line, with its figures below.
void print_records(const Table& table, const Terminal& terminal, std::size_t width) {
  for (const Table::Row& row : table.rows) {
    print_line(terminal.paint(fit_name(row.kernel, width), Tone::heading));
    std::vector<Cell> words;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      const Cell& cell = row.cells[index];
      if (cell.text.empty()) continue;
      const std::string word = std::string(table.columns[index].heading) + ' ' + cell.text;
      words.push_back({elide(word, width - std::min(width, gap.size())), cell.tone});
    }
    print_words(words, gap, gap, terminal);
  }
}

std::string markdown_code(std::string_view text) {
  std::string code;
  for (const char letter : text) {
    if (letter == '|') code += '\\';  // a table's cell ends at a bar even inside code
    code += letter;
  }
  const std::string fence = markdown_fence(code, 1);
  return fence.size() == 1 ? fence + code + fence : fence + ' ' + code + ' ' + fence;
}

}  // namespace

void print_for_terminal(const Table& table) {
  constexpr std::size_t narrowest_name = 20;
  const Terminal terminal(stdout);
  const std::size_t width = terminal.width().value_or(unlimited);
  const auto widths = column_widths(table);
  std::size_t used = 0;
  for (const std::size_t column : widths) used += column + gap.size();
  if (used + narrowest_name > width) {
    print_records(table, terminal, width);
    return;
  }
  print_line(aligned_cells(table, heading_row(table), widths, terminal) +
             terminal.paint(kernel_heading, Tone::heading));
  for (const Table::Row& row : table.rows) {
    print_line(aligned_cells(table, row, widths, terminal) + fit_name(row.kernel, width - used));
  }
}

void print_as_markdown(const Table& table) {
  std::string headings = "| " + std::string(kernel_heading) + " |";
  std::string rule = "|:--|";
  for (const auto& column : table.columns) {
    headings.append(" ").append(column.heading).append(" |");
    rule += column.is_number ? "--:|" : ":--|";
  }
  print_line(headings);
  print_line(rule);
  for (const Table::Row& row : table.rows) {
    std::string line = "| " + markdown_code(row.kernel) + " |";
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      const Cell& cell = row.cells[index];
      const std::string text = table.columns[index].is_code ? markdown_code(cell.text) : cell.text;
      line += cell.tone == Tone::bad ? " **" + text + "** |" : " " + text + " |";
    }
    print_line(line);
  }
}

std::string markdown_fence(std::string_view text, std::size_t fewest) {
  std::size_t run = 0;
  for (const char letter : text) {
    run = letter == '`' ? run + 1 : 0;
    fewest = std::max(fewest, run + 1);
  }
  std::string fence(fewest, '`');
  return fence;
}

void print_wrapped(std::string_view text, Tone tone) {
  std::vector<Cell> words;
  for (const std::string_view word : split(text, " ")) words.push_back({std::string(word), tone});
  print_words(words, "", " ", Terminal(stdout));
}

}  // namespace hipwright
