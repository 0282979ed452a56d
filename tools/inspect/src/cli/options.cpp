#include "cli/options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

constexpr const char* footer =
    "Exit status:\n"
    "  0  success\n"
    "  1  a kernel is over budget, or the baseline lacks a GPU that it is built for\n"
    "  2  an option is wrong, or a pattern matches nothing\n"
    "  3  a file could not be read or written";

std::string replaced(std::string text, char from, char to) {
  std::replace(text.begin(), text.end(), from, to);
  return text;
}

void add_choice(CLI::App& app, const std::string& name, std::string& target, const std::vector<std::string>& choices,
                const std::string& purpose) {
  const std::string list = join(choices, ", ");
  const auto store = [&target, name, choices, list](const std::string& typed) {
    target = replaced(lower_case(trim(typed)), '-', '_');
    if (std::find(choices.begin(), choices.end(), target) != choices.end()) return;
    throw RequestError(name + " is " + excerpt(typed) + "; choose from " + list);
  };
  app.add_option_function<std::string>(name, store, purpose + ": " + list)->type_name("WORD");
}

// CLI11 would read 010 as octal, and wrap a negative number around.
CLI::Option* add_count(CLI::App& app, const std::string& name, const std::string& purpose,
                       const std::function<void(std::uint32_t)>& store) {
  const auto parse = [name, store](const std::string& typed) {
    std::string_view digits = trim(typed);
    if (name == "--tolerance" && !digits.empty() && digits.back() == '%') digits.remove_suffix(1);
    const auto count = parse_count(trim(digits));
    if (!count) throw RequestError(name + " is " + excerpt(typed) + "; give a whole number");
    store(*count);
  };
  return app.add_option_function<std::string>(name, parse, purpose)->type_name("N");
}

// One value each time that it is given, taken whole: names have commas and brackets of their own.
CLI::Option* add_repeatable(CLI::App& app, const std::string& name, const std::string& type,
                            std::vector<std::string>& values, const std::string& purpose) {
  const auto store = [&values](const CLI::results_t& results) {
    values = results;
    return true;
  };
  return app.add_option(name, store, purpose)->type_name(type)->take_all();
}

CLI::App& add_command(CLI::App& app, Options& options, Command which, const std::string& name,
                      const std::string& purpose) {
  CLI::App& command = *app.add_subcommand(name, purpose);
  command.callback([&options, which] { options.command = which; });
  command.add_option("FILE", options.files, "Objects, libraries, programs or code objects")->type_name("")->required();
  add_choice(command, "--format", options.format, {"table", "json", "markdown"}, "The output");
  add_repeatable(command, "-a,--arch", "LIST", options.architectures, "Only these GPUs, as in gfx90a,gfx11*");
  add_repeatable(command, "-k,--kernel", "PATTERN", options.included,
                 "Only kernels with this demangled name; * is any text. May be repeated");
  add_repeatable(command, "-x,--exclude", "PATTERN", options.excluded,
                 "Leave out kernels with this name. May be repeated");
  if (which == Command::kernels || which == Command::diff) {
    command.add_flag("--instructions", options.count_instructions, "Also count instructions, which is slower");
  }
  return command;
}

void add_sorting(CLI::App& command, Options& options) {
  std::vector<std::string> keys = {"name", "architecture"};
  for (const FigureInfo& info : all_figures) keys.emplace_back(info.key);
  add_choice(command, "--sort", options.sort_key, keys, "The order, worst first for a figure");
}

void add_budget(CLI::App& command, Options& options) {
  for (const FigureInfo& info : all_figures) {
    if (!info.in_budgets) continue;
    const std::string key(info.key);
    const bool is_most = info.worse == Worse::higher;
    add_count(command, (is_most ? "--max-" : "--min-") + replaced(key, '_', '-'),
              "Fail when " + key + (is_most ? " is above N" : " is below N"),
              [&options, &info](std::uint32_t bound) { options.limits[info.figure] = bound; });
  }
  // Added last, so that it fills in only what the narrower options have left open.
  add_count(command, "--max-spills", "Both --max-vgpr-spills and --max-sgpr-spills",
            [&limits = options.limits](std::uint32_t bound) {
              for (const Figure figure : {Figure::vgpr_spills, Figure::sgpr_spills}) {
                limits[figure] = limits[figure].value_or(bound);
              }
            });
  CLI::Option* baseline =
      command.add_option("--baseline", options.baseline, "Fail when a kernel is worse than in FILE")
          ->type_name("FILE")
          ->each([](const std::string& path) {
            if (path.empty()) throw RequestError("--baseline is empty; name a file");
          });
  add_count(command, "--tolerance", "Let a figure exceed the baseline by N percent", [&options](std::uint32_t percent) {
    options.tolerance_percent = percent;
  })->needs(baseline);
  command.add_flag("--update", options.update, "Record this build in the baseline")->needs(baseline);
  command
      .add_option("--update-command", options.update_command, "What the report tells its reader to run for an update")
      ->needs(baseline);
}

std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("%+,-./:=@_").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

std::string with_update_flag(int count, const char* const* arguments) {
  std::vector<std::string> words;
  words.reserve(static_cast<std::size_t>(count) + 1);
  for (int index = 0; index < count; ++index) words.push_back(shell_word(arguments[index]));
  words.insert(std::find(words.begin(), words.end(), "--"), "--update");
  return join(words, " ");
}

// A line that names the command or option most like the first stray word, or nothing if none is near.
std::string suggest_name(const CLI::App& app) {
  const auto stray = app.remaining(true);
  if (stray.empty()) return {};
  std::vector<std::string> names;
  if (app.get_subcommands().empty()) {
    for (const CLI::App* command : app.get_subcommands(nullptr)) names.push_back(command->get_name());
  } else {
    for (const CLI::Option* option : app.get_subcommands().front()->get_options()) names.push_back(option->get_name());
  }
  const std::string typed = lower_case(stray.front().substr(0, stray.front().find('=')));
  const auto is_nearer = [&typed](const std::string& left, const std::string& right) {
    return std::pair(similarity(typed, left), right.size()) > std::pair(similarity(typed, right), left.size());
  };
  const std::string& nearest = *std::min_element(names.begin(), names.end(), is_nearer);
  return nearest != typed && 2 * similarity(typed, nearest) >= typed.size() ? "\nDid you mean '" + nearest + "'?" : "";
}

}  // namespace

std::optional<Options> parse_options(int count, const char* const* arguments) {
  Options options;
  CLI::App app("Shows what the compiler made of AMD GPU kernels, and checks it against a budget.", "hipwright-inspect");
  app.set_version_flag("--version", "hipwright-inspect " HIPWRIGHT_VERSION);
  app.footer(footer);
  app.require_subcommand(0, 1);

  add_sorting(
      add_command(app, options, Command::kernels, "kernels", "List registers, spills, scratch, LDS and occupancy"),
      options);
  add_command(app, options, Command::isa, "isa", "Disassemble one kernel");
  add_command(app, options, Command::diff, "diff", "Compare two builds, the older first, largest change first");
  add_budget(
      add_command(app, options, Command::check, "check", "Fail when a kernel is over a limit or worse than a baseline"),
      options);

  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw RequestError(printable(error.what()) + suggest_name(app) + "\nRun with --help for the commands and options.");
  }
  if (app.get_subcommands().empty()) {
    throw RequestError("name a command: kernels, isa, diff or check. --help describes them");
  }
  if (options.update_command.empty()) options.update_command = with_update_flag(count, arguments);
  return options;
}

}  // namespace hipwright
