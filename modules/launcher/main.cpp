// The launcher stands in front of every HIP compile, where it alone sees a source's exact command.
// options.hpp has its command line.
#include "ccache.hpp"
#include "compile.hpp"
#include "console.hpp"
#include "debugging.hpp"
#include "device_flags.hpp"
#include "error.hpp"
#include "files.hpp"
#include "link.hpp"
#include "response_files.hpp"
#include "reuse/report.hpp"
#include "shared_kernels.hpp"
#include "stale_objects.hpp"

namespace hipwright {
namespace {

bool is_assignment(const std::string& word) {
  const auto end = std::find_if_not(word.begin(), word.end(), is_word_character);
  return end != word.begin() && end != word.end() && *end == '=' && !is_digit(word[0]);
}

// A user's launcher may start with NAME=value, which the build tool's shell would have put in the environment.
Words take_assignments(Words& command) {
  const auto end = std::find_if_not(command.begin(), command.end(), is_assignment);
  Words assignments(command.begin(), end);
  command.erase(command.begin(), end);
  for (const std::string& assignment : assignments) assign(assignment);
  return assignments;
}

// RULE_LAUNCH_COMPILE also precedes the step in which CMake runs linters and then the compiler. The launcher moves
// behind the linters, so that they run once and see the user's own command.
void move_behind_linters(Words command, const Words& own_command) {
  auto option = std::find(command.begin(), command.end(), "__run_co_compile");
  if (option == command.end()) return;
  const std::string launcher = "--launcher=" + join(own_command, ";");
  for (; option != command.end() && *option != "--"; ++option) {
    if (starts_with(*option, "--launcher=")) {
      *option = launcher + ";" + after(*option, "=");
      become(command);
    }
  }
  command.insert(option, launcher);
  become(command);
}

Status launch_compile(const std::vector<Options>& compilers, const Words& assignments, const Words& command) {
  for (const Options& options : compilers) {
    const auto position = find_compiler(command, options.compiler);
    if (!position) continue;
    const auto compiler = command.begin() + static_cast<std::ptrdiff_t>(*position);
    const auto scans_modules = [](const std::string& word) { return contains(name_of(word), "clang-scan-deps"); };
    if (std::any_of(command.begin(), compiler, scans_modules)) become(command);

    if (auto compile = parse_compile(command, *position, options.is_hipcc)) {
      tie_children_to_build();
      compile->variant = variant_settings(compile->flags);
      const Words marks = adjust_device_flags(*compile, options);
      const Compiler program(assignments, compile->program, options.protects_from_caches);
      return compile_for_debugging(program, std::move(*compile), options, marks);
    }
    // ccache drops these from other languages too.
    const auto is_for_one_side = [](const std::string& word) { return starts_with(word, "-Xarch_"); };
    if (std::none_of(compiler, command.end(), is_for_one_side)) become(command);
    const auto arguments =
        std::find_if(compiler, command.end(), [](const std::string& word) { return starts_with(word, "-"); });
    tie_children_to_build();
    return Compiler(assignments, {command.begin(), arguments}, options.protects_from_caches)
        .compile({arguments, command.end()}, {}, false)
        .status;
  }
  if (!compilers.empty() && (!compilers[0].sees_other_languages || names_hip(command))) {
    throw Error("a HIP compile does not run " + compilers[0].compiler +
                ", so the launcher cannot keep its kernels up " +
                "to date. Start CMAKE_<LANG>_COMPILE_OBJECT with <CMAKE_<LANG>_COMPILER>, and give a program that " +
                "goes before it as CMAKE_<LANG>_COMPILER_LAUNCHER. Or configure with -DHIPWRIGHT_LAUNCHER=OFF.");
  }
  become(command);
}

Status launch(const Words& arguments) {
  if (const auto status = run_as_stand_in(arguments)) return *status;
  const std::string first = arguments.size() > 1 ? arguments[1] : "";
  if (first == "--version") {
    show_output("hipwright-launcher " HIPWRIGHT_LAUNCHER_VERSION "\n");
    return {};
  }
  if (starts_with(first, "--remove-stale-objects=")) {
    remove_stale_objects(after(first, "="));
    return {};
  }
  if (starts_with(first, "--report-reuse=")) {
    show_output(report_reuse(after(first, "=")));
    return {};
  }
  if (hand_result_to_ccache(arguments)) return {};
  if (const std::string call = take_call_from_ccache(); !call.empty()) {
    tie_children_to_build();
    // On Windows, ccache puts a long command into a response file, the compiler's name too.
    const Words command(arguments.begin() + 1, arguments.end());
    return run_behind_ccache(call, command.size() == 1 ? expand_response_files(command) : command);
  }
  const auto separator = std::find(arguments.begin(), arguments.end(), "--");
  Words command(separator == arguments.end() ? separator : separator + 1, arguments.end());
  // A launcher that is a generator expression may evaluate to an empty word.
  command.erase(command.begin(),
                std::find_if(command.begin(), command.end(), [](const auto& word) { return !word.empty(); }));
  const Words assignments = take_assignments(command);
  if (command.empty()) throw Error("the launcher got no command. It is meant to be started by the build.");
  if (first == "--link") {
    tie_children_to_build();
    return run_link(command, arguments[2] == "--variants");
  }
  move_behind_linters(command, {arguments.begin(), separator + 1});
  return launch_compile(parse_options(absolute_path(arguments[0]), {arguments.begin() + 1, separator}), assignments,
                        command);
}

}  // namespace
}  // namespace hipwright

int main(int count, char** arguments) {
  using namespace hipwright;
  Status status = {1, 0};
  try {
    status = launch(own_arguments(count, arguments));
  } catch (const Interrupted& interruption) {
    status = interruption.status;
  } catch (const std::exception& error) {
    notify(error.what());
  }
  leave(status);
}
