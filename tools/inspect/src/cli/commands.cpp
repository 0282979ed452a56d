#include "cli/commands.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "cli/reader.hpp"
#include "formats/baseline.hpp"
#include "report/report.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

void require_kernels(const Selection& selection, bool found_any) {
  selection.require_every_pattern_matched();
  if (!found_any) throw RequestError("--exclude leaves out every selected kernel; narrow it");
}

void list_kernels(const Options& options, Selection& selection, const Report& report) {
  const bool sorts_by_instructions = options.sort_key.find("instructions") != std::string::npos;
  auto kernels = read_kernels(options.files, selection, options.count_instructions || sorts_by_instructions);
  require_kernels(selection, !kernels.empty());
  sort_kernels(kernels, options.sort_key);
  report.kernels(kernels);
}

[[noreturn]] void refuse_many(const std::map<std::string, std::string>& symbols_by_name) {
  constexpr std::size_t most = 10;
  std::string message =
      fmt::format("isa shows one kernel, and {} are selected. Give --kernel one of these names or symbols:",
                  symbols_by_name.size());
  std::size_t shown = 0;
  for (const auto& [name, symbol] : symbols_by_name) {
    if (shown++ == most) throw RequestError(message + "\n  ...");
    message += "\n  " + name;
    if (symbol != name) message += "\n    " + printable(symbol);
  }
  throw RequestError(message);
}

void disassemble(const Options& options, Selection& selection, const Report& report) {
  std::map<std::string, std::string> symbols_by_name;
  std::vector<Listing> listings;
  visit_kernels(options.files, selection, [&](Kernel kernel, Bytes code) {
    symbols_by_name.emplace(kernel.name(), kernel.names->symbol);
    if (symbols_by_name.size() > 1) return;
    Listing& listing = listings.emplace_back(Listing{std::move(kernel), {}});
    Disassembler(listing.kernel.architecture).run(code, [&](const Instruction& instruction) {
      listing.instructions.push_back(instruction);
    });
  });
  require_kernels(selection, !listings.empty());
  if (symbols_by_name.size() > 1) refuse_many(symbols_by_name);
  report.isa(listings);
}

void compare_builds(const Options& options, Selection& selection, const Report& report) {
  if (options.files.size() != 2) {
    throw RequestError(
        fmt::format("diff takes two files, the older build and the newer, and was given {}", options.files.size()));
  }
  const std::vector<std::string> older = {options.files[0]};
  const std::vector<std::string> newer = {options.files[1]};
  const auto before = merge_copies(read_kernels(older, selection, options.count_instructions));
  const auto after = merge_copies(read_kernels(newer, selection, options.count_instructions));
  require_kernels(selection, !before.empty() || !after.empty());
  const auto pairs = pair_up(before, after);
  const auto changes = changed_pairs(pairs);
  report.diff({changes, pairs.size() - changes.size()});
}

Baseline load_baseline(const Options& options, const std::set<std::string>& built_keys) {
  const std::string path = printable(options.baseline);
  if (access(options.baseline.c_str(), F_OK) != 0) {
    if (options.update) return {};
    throw FileError(fmt::format("{}: there is no such baseline. To create it, run:\n{}", path, options.update_command));
  }
  std::string_view separator = ": ";
  try {
    const MappedFile file(options.baseline);
    separator = ":";  // a line number follows
    return trim(file.data()).empty() ? Baseline() : Baseline(file.data(), built_keys);
  } catch (const FileError& error) {
    throw FileError(fmt::format("{}{}{}", path, separator, error.what()));
  }
}

void save_baseline(const Options& options, const Baseline& baseline) {
  try {
    replace_file(options.baseline, baseline.text());
  } catch (const FileError& error) {
    throw FileError(printable(options.baseline) + ": " + error.what());
  }
}

struct Rows {
  std::vector<Kernel> in_scope;
  std::vector<Kernel> for_other_gpus;  // of the selected kernels
};

// Finds the rows that this run is about. One baseline can so serve builds for different GPUs, and checks
// of different kernels.
Rows sort_rows(const Baseline& baseline, const std::vector<Kernel>& built, const std::set<std::string>& built_keys,
               const Selection& selection) {
  std::set<std::string> architectures;
  for (const Kernel& kernel : built) architectures.insert(kernel.architecture);
  Rows rows;
  for (const Kernel& row : baseline.kernels()) {
    if (built_keys.count(name_key(row.name())) == 0 && !selection.covers(*row.names)) continue;
    if (architectures.count(row.architecture) != 0) rows.in_scope.push_back(row);
    if (selection.architectures_seen().count(row.architecture) == 0) rows.for_other_gpus.push_back(row);
  }
  return rows;
}

void require_overlap(const Options& options, const std::vector<KernelPair>& pairs) {
  std::set<std::string> architectures;
  for (const auto& [recorded, built] : pairs) {
    if (recorded != nullptr && built != nullptr) return;
    if (built != nullptr) architectures.insert(built->architecture);
  }
  throw RequestError(fmt::format(
      "{} has none of these kernels for {}, so it would check nothing. To add them, run:\n{}",
      printable(options.baseline), join({architectures.begin(), architectures.end()}, ", "), options.update_command));
}

ExitStatus check_budget(const Options& options, Selection& selection, const Report& report) {
  const bool has_baseline = !options.baseline.empty();
  if (!has_baseline && options.limits == Figures()) {
    throw RequestError("check needs a limit, such as --max-spills 0, or a --baseline");
  }
  auto built = merge_copies(read_kernels(options.files, selection, false, HiddenKernels::fail));
  require_kernels(selection, !built.empty());
  sort_kernels(built, "name");
  std::set<std::string> built_keys;
  for (const Kernel& kernel : built) built_keys.insert(name_key(kernel.name()));
  Baseline baseline = has_baseline ? load_baseline(options, built_keys) : Baseline();
  const Rows rows = sort_rows(baseline, built, built_keys, selection);

  CheckResult result;
  result.was_updated = options.update;
  result.update_command = options.update_command;
  result.verdict.checked = built.size();
  check_limits(built, options.limits, result.verdict);
  if (has_baseline) {
    for (const Kernel& row : rows.for_other_gpus) result.verdict.unused.push_back(&row);
    const auto pairs = pair_up(rows.in_scope, built);
    if (options.update) {
      baseline.update(pairs);
      save_baseline(options, baseline);
    } else {
      require_overlap(options, pairs);
      check_baseline(pairs, baseline.keys(), options.tolerance_percent, result.verdict);
      if (options.limits == Figures()) {
        result.verdict.checked -= result.verdict.uncompared.size() + result.verdict.without_line.size();
      }
    }
  }
  report.check(result);
  return result.verdict.has_passed() ? ExitStatus::success : ExitStatus::over_budget;
}

}  // namespace

ExitStatus run_command(const Options& options) {
  Selection selection(options.architectures, options.included, options.excluded);
  const auto report =
      options.format == "json" ? make_json_report() : make_text_report(options.format == "markdown", options.files);
  switch (options.command) {
    case Command::kernels:
      list_kernels(options, selection, *report);
      break;
    case Command::isa:
      disassemble(options, selection, *report);
      break;
    case Command::diff:
      compare_builds(options, selection, *report);
      break;
    case Command::check:
      return check_budget(options, selection, *report);
  }
  return ExitStatus::success;
}

}  // namespace hipwright
