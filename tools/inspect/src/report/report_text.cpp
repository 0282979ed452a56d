// The forms that people read: a terminal's tables, and Markdown.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "report/report.hpp"
#include "report/table.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

std::string value_text(const Kernel& kernel, Figure figure) {
  const auto& value = kernel.figures[figure];
  if (!value) return "?";
  const bool is_lower_bound = (figure == Figure::scratch_bytes && kernel.has_dynamic_stack) ||
                              (is_spill_total(figure) && !kernel.why_spills_are_unknown.empty());
  return std::to_string(*value) + (is_lower_bound ? "+" : "");
}

Cell value_cell(const Kernel& kernel, Figure figure) {
  Tone tone = is_spill_total(with_callees(figure)) ? Tone::bad : Tone::plain;
  if (kernel.figures[figure] == 0U) tone = Tone::faint;
  return {value_text(kernel, figure), tone};
}

// Columns that would say nothing are left out, so that the names have room.
bool is_telling(const FigureInfo& info, const Kernel& kernel) {
  const auto& value = kernel.figures[info.figure];
  switch (info.figure) {
    case Figure::vgprs:
    case Figure::vgpr_spills:
    case Figure::occupancy:
      return true;
    case Figure::total_vgpr_spills:
      return value != kernel.figures[Figure::vgpr_spills] || !kernel.why_spills_are_unknown.empty();
    case Figure::total_sgpr_spills:
      return value != kernel.figures[Figure::sgpr_spills];
    case Figure::scratch_bytes:
      return value > 0U || kernel.has_dynamic_stack;
    case Figure::wavefront_size:  // only RDNA has a choice, and its own size is 32
      return value == 64U && starts_with(kernel.architecture, "gfx1");
    default:
      return value > 0U;
  }
}

template <typename Item, typename Predicate>
std::vector<Figure> figures_where(const std::vector<Item>& items, Predicate predicate) {
  std::vector<Figure> figures;
  for (const FigureInfo& info : all_figures) {
    const auto holds = [&](const Item& item) { return predicate(info, item); };
    if (std::any_of(items.begin(), items.end(), holds)) figures.push_back(info.figure);
  }
  return figures;
}

// Tells several inputs apart. The folder that they share would only crowd out the kernels' names.
class FileLabels {
 public:
  explicit FileLabels(const std::vector<std::string>& files) : are_needed_(files.size() > 1) {
    std::string_view shared = files.front();
    for (const std::string& file : files) {
      while (!starts_with(file, shared)) shared.remove_suffix(1);
    }
    shared_length_ = shared.rfind('/') + 1;  // zero when there is none
  }

  [[nodiscard]] bool are_needed() const { return are_needed_; }
  [[nodiscard]] std::string of(const Kernel& kernel) const { return printable(kernel.file.substr(shared_length_)); }

 private:
  bool are_needed_;
  std::size_t shared_length_;
};

Table kernels_table(const std::vector<Kernel>& kernels, const FileLabels& files) {
  const auto figures = figures_where(kernels, is_telling);
  Table table{{{"Arch", false}}, {}};
  for (const Figure figure : figures) {
    table.columns.push_back({info_of(figure).heading, true});
    if (figure == Figure::occupancy) table.columns.push_back({"Limit", false});
  }
  if (files.are_needed()) table.columns.push_back({"File", false, /*is_code=*/true});
  for (const Kernel& kernel : kernels) {
    Table::Row row{{{kernel.architecture}}, kernel.name()};
    for (const Figure figure : figures) {
      row.cells.push_back(value_cell(kernel, figure));
      if (figure != Figure::occupancy) continue;
      const std::string_view limit = kernel.occupancy_limit;
      row.cells.push_back({std::string(limit == "hardware" ? "" : limit)});
    }
    if (files.are_needed()) row.cells.push_back({files.of(kernel)});
    table.rows.push_back(std::move(row));
  }
  return table;
}

bool differs(const FigureInfo& info, const KernelPair& pair) {
  return pair.before != nullptr && pair.after != nullptr &&
         pair.before->figures[info.figure] != pair.after->figures[info.figure];
}

Cell change_cell(const KernelPair& pair, const FigureInfo& info) {
  if (!differs(info, pair)) return {value_text(pair.latest(), info.figure), Tone::faint};
  const std::uint32_t before = pair.before->figures[info.figure].value_or(0);
  const std::uint32_t after = pair.after->figures[info.figure].value_or(0);
  Tone tone = Tone::plain;
  if (is_worse(info, after, before)) tone = Tone::bad;
  if (is_worse(info, before, after)) tone = Tone::good;
  return {value_text(*pair.before, info.figure) + " -> " + value_text(*pair.after, info.figure), tone};
}

Table changes_table(const std::vector<KernelPair>& changes) {
  const auto is_one_sided = [](const KernelPair& pair) { return status_of(pair) != "changed"; };
  const bool shows_status = std::any_of(changes.begin(), changes.end(), is_one_sided);
  const auto figures = figures_where(changes, [&](const FigureInfo& info, const KernelPair& pair) {
    if (is_one_sided(pair)) return is_telling(info, pair.latest());
    const bool is_repeat =
        is_spill_total(info.figure) && !is_telling(info, *pair.before) && !is_telling(info, *pair.after);
    return differs(info, pair) && !is_repeat;
  });

  Table table{{{"Arch", false}}, {}};
  if (shows_status) table.columns.push_back({"Status", false});
  for (const Figure figure : figures) table.columns.push_back({info_of(figure).heading, true});
  for (const KernelPair& pair : changes) {
    Table::Row row{{{pair.latest().architecture}}, pair.latest().name()};
    if (shows_status) row.cells.push_back({std::string(status_of(pair))});
    for (const Figure figure : figures) row.cells.push_back(change_cell(pair, info_of(figure)));
    table.rows.push_back(std::move(row));
  }
  return table;
}

Table violations_table(const std::vector<Violation>& violations) {
  Table table{{{"Arch", false}, {"Figure", false}, {"Value", true}, {"Allowed", true}, {"Rule", false}}, {}};
  for (const auto& [kernel, figure, measured, allowed, rule] : violations) {
    table.rows.push_back({{{kernel->architecture},
                           {std::string(info_of(figure).key)},
                           {value_text(*kernel, measured), Tone::bad},
                           {std::to_string(allowed)},
                           {std::string(rule)}},
                          kernel->name()});
  }
  return table;
}

Table drift_table(const Verdict& verdict) {
  Table table{{{"Arch", false}, {"Since the baseline", false}}, {}};
  for (const auto& [status, kernels] :
       {std::pair("added", &verdict.added), std::pair("removed", &verdict.removed),
        std::pair("improved", &verdict.improved), std::pair("no line", &verdict.without_line)}) {
    for (const Kernel* kernel : *kernels) {
      table.rows.push_back({{{kernel->architecture}, {status}}, kernel->name()});
    }
  }
  return table;
}

// Says where spills come from that are not in a kernel's own body.
void print_callees(const std::vector<Violation>& violations) {
  std::set<std::string> lines;
  bool has_counted = false;
  for (const Violation& violation : violations) {
    const Kernel& kernel = *violation.kernel;
    if (!is_spill_total(violation.measured)) continue;
    if (violation.rule == "unknown_callee") {
      lines.insert(fmt::format(
          "Cannot know the spills of {}: {}. To go without them, exclude the kernel, or check only its other figures.",
          kernel.name(), kernel.why_spills_are_unknown));
    } else if (!kernel.spilling_callees.empty()) {
      has_counted = true;
      constexpr std::size_t most = 5;
      std::vector<std::string> names = kernel.spilling_callees;
      if (names.size() > most + 1) {
        names[most] = fmt::format("and {} more", names.size() - most);
        names.resize(most + 1);
      }
      lines.insert(
          fmt::format("The spills of {} include those of what it can call: {}.", kernel.name(), join(names, ", ")));
    }
  }
  for (const std::string& line : lines) print_wrapped(line);
  if (has_counted) {
    print_wrapped(
        "A function's spills are counted in its machine code, which cannot tell them from a variable that is kept in "
        "scratch.");
  }
}

// Counts and not tables: a baseline that builds for different GPUs share has many such lines on every run.
void print_gaps(const Verdict& verdict) {
  const auto by_architecture = [](const std::vector<const Kernel*>& kernels) {
    std::map<std::string_view, std::size_t> counts;
    for (const Kernel* kernel : kernels) ++counts[kernel->architecture];
    return counts;
  };
  for (const auto& [architecture, count] : by_architecture(verdict.unused)) {
    print_wrapped(
        fmt::format("Not used: {} of the baseline for {}, which these files are not built for. If the name "
                    "is mistyped, correct it.",
                    counted(count, "line"), architecture));
  }
  for (const auto& [architecture, count] : by_architecture(verdict.uncompared)) {
    print_wrapped(fmt::format("Not compared: {} for {}, which the baseline does not cover.", counted(count, "kernel"),
                              architecture),
                  Tone::bad);
  }
  for (const auto& [architecture, count] : by_architecture(verdict.without_line)) {
    print_wrapped(fmt::format("Not compared: {} that the baseline names, but with no line for {}.",
                              counted(count, "kernel"), architecture),
                  Tone::bad);
  }
}

std::string listing_text(const Listing& listing, const FileLabels& files) {
  const Kernel& kernel = listing.kernel;
  std::string text = fmt::format("; {}\n; {}:", kernel.name(), kernel.architecture);
  for (const FigureInfo& info : all_figures) {
    if (is_telling(info, kernel)) {
      text += fmt::format(" {}={}", info.key, value_text(kernel, info.figure));
    }
  }
  if (files.are_needed()) text += "\n; in " + files.of(kernel);
  for (const auto& [offset, instruction, target] : listing.instructions) {
    text += fmt::format("\n{:6x}:  {}", offset, instruction);
    if (target) text += fmt::format("  ; to {:x}", *target);
  }
  return text;
}

class TextReport : public Report {
 public:
  TextReport(bool as_markdown, const std::vector<std::string>& files) : as_markdown_(as_markdown), files_(files) {}

  void kernels(const std::vector<Kernel>& kernels) const override {
    print_table(kernels_table(kernels, files_));
    const auto spills = [](const Kernel& kernel) { return kernel.spills(); };
    print_wrapped(fmt::format("{}, {} with spills.", counted(kernels.size(), "kernel"),
                              std::count_if(kernels.begin(), kernels.end(), spills)));
  }

  void isa(const std::vector<Listing>& listings) const override {
    for (const Listing& listing : listings) {
      if (&listing != listings.data()) print_line("");
      print_code(listing_text(listing, files_), "asm");
    }
  }

  void diff(const Comparison& comparison) const override {
    const auto& changes = comparison.changes;
    const auto count = [&changes](std::string_view status) {
      return std::count_if(changes.begin(), changes.end(),
                           [status](const KernelPair& pair) { return status_of(pair) == status; });
    };
    print_table(changes_table(changes));
    print_wrapped(fmt::format("{} changed, {} added, {} removed, {} with the same figures.", count("changed"),
                              count("added"), count("removed"), comparison.unchanged));
  }

  void check(const CheckResult& result) const override {
    const Verdict& verdict = result.verdict;
    const std::string checked = counted(verdict.checked, "kernel");
    const Table drift = drift_table(verdict);
    print_table(drift);
    print_table(violations_table(verdict.violations));
    print_callees(verdict.violations);
    print_gaps(verdict);

    std::set<const Kernel*> failed;
    bool baseline_differs = !drift.rows.empty() || !verdict.uncompared.empty();
    for (const Violation& violation : verdict.violations) {
      failed.insert(violation.kernel);
      baseline_differs = baseline_differs || violation.rule == "baseline";
    }
    if (!failed.empty()) {
      print_wrapped(fmt::format("Over budget: {} of {}.", failed.size(), checked), Tone::bad);
    } else if (verdict.has_gaps()) {
      print_wrapped("Failed: the baseline must cover each GPU that is built.", Tone::bad);
    } else if (!result.was_updated) {
      print_wrapped(fmt::format("Within budget: {}.", checked), Tone::good);
    }
    if (result.was_updated) {
      print_wrapped(fmt::format("Recorded {} in the baseline.", checked));
    } else if (baseline_differs) {
      print_wrapped("To make this build the baseline, run:");
      print_code(result.update_command, "sh");
    }
  }

 private:
  void print_table(const Table& table) const {
    if (table.rows.empty()) return;
    (as_markdown_ ? print_as_markdown : print_for_terminal)(table);
    print_line("");
  }

  void print_code(const std::string& code, std::string_view language) const {
    const std::string fence = markdown_fence(code, 3);
    print_line(as_markdown_ ? fmt::format("{0}{1}\n{2}\n{0}", fence, language, code) : code);
  }

  bool as_markdown_;
  FileLabels files_;
};

}  // namespace

std::unique_ptr<Report> make_text_report(bool as_markdown, const std::vector<std::string>& files) {
  return std::make_unique<TextReport>(as_markdown, files);
}

}  // namespace hipwright
