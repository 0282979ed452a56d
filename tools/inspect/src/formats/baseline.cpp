#include "formats/baseline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "model/names.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

constexpr std::string_view signature = "hipwright-baseline";
constexpr std::uint32_t version = 1;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// The first word in lower case, and the rest.
std::pair<std::string, std::string_view> split_keyword(std::string_view line) {
  const std::size_t end = std::min(line.find_first_of(blanks), line.size());
  return {lower_case(line.substr(0, end)), trim(line.substr(end))};
}

// Or the line's end. A blank must come before the #, for a name may hold "{lambda()#1}".
std::size_t comment_start(std::string_view line, std::size_t from = 0) {
  return std::min({line.find(" #", from), line.find("\t#", from), line.size()});
}

std::pair<std::string_view, std::string_view> split_at(std::string_view line, std::size_t position) {
  return {trim(line.substr(0, position)), trim(line.substr(position))};
}

std::string join_words(std::string_view text) {
  const auto words = split(text, blanks);
  return join({words.begin(), words.end()}, " ");
}

std::string unescape_name(const std::string& name) {
  return replace_all(" " + name, fmt::format(" {}", escaped_number_sign), " #").substr(1);
}

std::string budget_keys() {
  std::vector<std::string> keys;
  for (const FigureInfo& info : all_figures) {
    if (info.in_budgets) keys.emplace_back(info.key);
  }
  return join(keys, ", ");
}

Figures parse_figures(std::string_view text) {
  Figures figures;
  const auto words = split(text, " \t\r=,;");
  for (std::size_t index = 0; index < words.size(); index += 2) {
    const FigureInfo* info = find_figure(lower_case(words[index]));
    if (info == nullptr || !info->in_budgets) {
      throw FileError(fmt::format("{} is not a figure; use {}", excerpt(words[index]), budget_keys()));
    }
    const std::string_view value = index + 1 < words.size() ? words[index + 1] : "";
    auto& figure = figures[info->figure];
    if (figure) throw FileError(fmt::format("{} is given twice; keep one", info->key));
    figure = parse_count(value);
    if (!figure) {
      throw FileError(fmt::format("{} is {}; write a whole number in plain digits, as in {}=64", info->key,
                                  excerpt(value), info->key));
    }
  }
  return figures;
}

}  // namespace

class Baseline::Parser {
 public:
  Parser(Baseline& baseline, const std::set<std::string>& built_keys) : baseline_(baseline), built_keys_(built_keys) {}

  void read_line(std::string_view line) {
    if (line.find('\0') != std::string_view::npos) {
      throw FileError("this line has a NUL byte, as UTF-16 does; save the baseline as UTF-8");
    }
    if (line.empty()) {
      // A comment that stands apart from the first kernel is about the whole file.
      if (has_version_ && entry_ == nullptr) move_comments_to(baseline_.preamble_);
      return;
    }
    if (line.front() == '#') {
      comments_.emplace_back(line);
      return;
    }
    const auto [content, comment] = split_name_and_comment(line);
    const auto [keyword, rest] = split_keyword(content);
    if (starts_with(line, "<<<<<<<") || line == "=======" || starts_with(line, ">>>>>>>")) {
      throw FileError("this is a merge conflict; keep either side, then update the baseline");
    }
    if (!has_version_) {
      read_version(content);
      baseline_.beside_version_ = comment;
    } else if (keyword == "kernel" && !name_key(rest).empty()) {
      read_kernel(rest, comment);
    } else if (starts_with(keyword, "gfx") && keyword.find_first_of("#=,;") == std::string::npos) {
      read_row(keyword, split_keyword(line).second);  // figures have no #, so any # starts their comment
    } else {
      throw FileError(
          fmt::format("cannot read {}; a line is 'kernel NAME', figures such as 'gfx1100 vgprs=64', or a "
                      "comment that starts with #",
                      excerpt(line)));
    }
  }

  void finish() { move_comments_to(entry_ == nullptr ? baseline_.preamble_ : baseline_.closing_); }

 private:
  // The first release wrote a label's # as it was. So a comment is part of the name where that makes it a built
  // kernel's.
  [[nodiscard]] std::pair<std::string_view, std::string_view> split_name_and_comment(std::string_view line) const {
    constexpr int most_signs = 16;  // keeps a hostile line from taking quadratic time
    std::size_t name_end = comment_start(line);
    std::size_t end = name_end;
    for (int sign = 0; sign < most_signs && end != line.size(); ++sign) {
      end = comment_start(line, end + 1);
      const auto [keyword, name] = split_keyword(line.substr(0, end));
      if (keyword == "kernel" && built_keys_.count(name_key(printable(name))) != 0) name_end = end;
    }
    return split_at(line, name_end);
  }

  void move_comments_to(Comments& place) {
    place.insert(place.end(), comments_.begin(), comments_.end());
    comments_.clear();
  }

  void read_version(std::string_view line) {
    const auto [keyword, rest] = split_keyword(line);
    const auto found = parse_count(rest);
    if (keyword != signature || found.value_or(0) == 0) {
      throw FileError(
          fmt::format("a baseline starts with '{} {}', and this file with {}", signature, version, excerpt(line)));
    }
    if (found > version) {
      throw FileError(
          fmt::format("the baseline has version {}, and this program reads up to {}; use a newer "
                      "hipwright-inspect",
                      rest, version));
    }
    has_version_ = true;
    move_comments_to(baseline_.before_version_);
  }

  void read_kernel(std::string_view name, std::string_view comment) {
    const std::string safe_name = unescape_name(printable(join_words(name)));
    entry_ = &baseline_.entries_[name_key(safe_name)];
    entry_->name = safe_name;
    // A kernel may be named twice, and then keeps both comments.
    if (!entry_->beside.empty() && !comment.empty()) entry_->beside += "  ";
    entry_->beside += comment;
    move_comments_to(entry_->above);
  }

  void read_row(const std::string& architecture, std::string_view text) {
    if (entry_ == nullptr) throw FileError("these figures have no 'kernel NAME' line above them");
    const auto [position, is_new] = entry_->rows.try_emplace(printable(architecture));
    if (!is_new) {
      throw FileError(fmt::format("{} has two lines for {}; keep one", excerpt(entry_->name), excerpt(architecture)));
    }
    Row& row = position->second;
    const std::size_t comment = std::min(text.find('#'), text.size());
    row.figures = parse_figures(text.substr(0, comment));
    row.beside = text.substr(comment);
    move_comments_to(row.above);
  }

  Baseline& baseline_;
  const std::set<std::string>& built_keys_;
  Comments comments_;
  Entry* entry_ = nullptr;
  bool has_version_ = false;
};

Baseline::Baseline()
    : preamble_{"# The most that each kernel may use, and the least occupancy that it may have.",
                "# Written by hipwright-inspect. Delete a figure to leave it unchecked."} {}

Baseline::Baseline(std::string_view text, const std::set<std::string>& built_keys) {
  if (starts_with(text, byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.find("\r\n") != std::string_view::npos) line_end_ = "\r\n";

  Parser parser(*this, built_keys);
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    try {
      parser.read_line(trim(text.substr(0, end)));
    } catch (const FileError& error) {
      throw FileError(fmt::format("{}: {}", number, error.what()));
    }
    text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
  }
  parser.finish();
}

std::string Baseline::text() const {
  std::string text;
  const auto add_line = [&](std::string_view line, std::string_view comment = "") {
    text.append(line).append(comment.empty() ? "" : "  ").append(comment).append(line_end_);
  };
  const auto add_comments = [&](const Comments& comments, std::string_view indent = "") {
    for (const std::string& comment : comments) add_line(std::string(indent) + comment);
  };

  add_comments(before_version_);
  add_line(fmt::format("{} {}", signature, version), beside_version_);
  add_comments(preamble_);
  for (const auto& [key, entry] : entries_) {
    add_line("");
    add_comments(entry.above);
    add_line(replace_all("kernel " + entry.name, " #", fmt::format(" {}", escaped_number_sign)), entry.beside);
    for (const auto& [architecture, row] : entry.rows) {
      add_comments(row.above, "  ");
      std::string line = "  " + architecture;
      for (const FigureInfo& info : all_figures) {
        const auto& value = row.figures[info.figure];
        if (value) line += fmt::format(" {}={}", info.key, *value);
      }
      add_line(line, row.beside);
    }
  }
  if (!closing_.empty()) add_line("");
  add_comments(closing_);
  return text;
}

std::vector<Kernel> Baseline::kernels() const {
  std::vector<Kernel> kernels;
  for (const auto& [key, entry] : entries_) {
    const auto names = std::make_shared<const KernelName>(KernelName{{}, entry.name});
    for (const auto& [architecture, row] : entry.rows) {
      Kernel& kernel = kernels.emplace_back();
      kernel.names = names;
      kernel.architecture = architecture;
      kernel.figures = row.figures;
    }
  }
  return kernels;
}

std::set<std::string> Baseline::keys() const {
  std::set<std::string> keys;
  for (const auto& [key, entry] : entries_) keys.insert(key);
  return keys;
}

void Baseline::update(const std::vector<KernelPair>& pairs) {
  const auto compared = compared_architectures(pairs);
  for (const auto& [recorded, built] : pairs) {
    Row row;
    Entry* old_entry = nullptr;
    if (recorded != nullptr) {
      old_entry = &entries_.at(name_key(recorded->name()));
      row = std::move(old_entry->rows.extract(recorded->architecture).mapped());
    }
    if (built == nullptr) continue;

    const bool takes_all = recorded == nullptr || compared.count(built->architecture) == 0;
    for (const FigureInfo& info : all_figures) {
      const bool is_kept = takes_all ? info.in_budgets : row.figures[info.figure].has_value();
      if (is_kept) row.figures[info.figure] = built->figures[info.figure];
    }
    const auto [position, is_new] = entries_.try_emplace(name_key(built->name()));
    Entry& entry = position->second;
    if (is_new) entry.name = join_words(built->name());
    if (is_new && old_entry != nullptr) {
      entry.above = old_entry->above;
      entry.beside = old_entry->beside;
    }
    entry.rows[built->architecture] = std::move(row);
  }
  for (auto entry = entries_.begin(); entry != entries_.end();) {
    entry = entry->second.rows.empty() ? entries_.erase(entry) : std::next(entry);
  }
}

}  // namespace hipwright
