#include "debugging.hpp"

#include "compile.hpp"
#include "console.hpp"
#include "device_flags.hpp"
#include "files.hpp"

namespace hipwright {
namespace {

enum class DebugMode { off, safe, safe_on_failure, full };

// A mark is a request for this source, and an option is the default.
DebugMode debug_mode(const Options& options, const Words& marks) {
  if (has(marks, "DEBUG_OFF")) return DebugMode::off;
  if (has(marks, "DEBUG_FULL")) return DebugMode::full;
  if (has(marks, "DEBUG_SAFE") || options.debugs_safely) return DebugMode::safe;
  return options.optimises_on_failure ? DebugMode::safe_on_failure : DebugMode::off;
}

// DeviceDebug.cmake and LineInfo.cmake say why it is these flags, and add them in a build without the launcher.
Flags safe_flags() { return {{"-Xarch_device", "--optimize=1"}}; }

bool is_level(std::string_view flag) {
  if (starts_with(flag, "--optimize=") || flag == "--optimize") return true;
  return starts_with_one_of(flag, {"-O", "/O"}) && (flag.size() <= 3 || flag == "-Ofast");
}

bool gives_full_debug_info(std::string_view flag) {
  return is_one_of(flag, {"-g", "-g2", "-g3", "-ggdb", "-ggdb2", "-ggdb3", "-glldb", "-gdwarf", "--debug"}) ||
         starts_with(flag, "-gdwarf-");
}

bool gives_less_debug_info(std::string_view flag) {
  return is_one_of(flag, {"-g0", "-g1", "-ggdb0", "-ggdb1", "-gmlt", "-gline-tables-only", "-gline-directives-only"});
}

std::string device_debug_info_in(const Flags& flags) {
  std::string last;
  for (const Flag& flag : flags) {
    const std::string& word = as_device_flag(flag);
    if (gives_full_debug_info(word) || gives_less_debug_info(word)) last = word;
  }
  return last;
}

// A level need not be in the command: hipcc, a script, a configuration file or the environment may add one.
std::string ask_for_device_level(const Compiler& compiler, const Compile& compile) {
  const Compiler driver = compiler.may_add_flags() ? compiler : compiler.alone();
  const TemporaryFile object;
  for (const Words& job : driver.ask_for_jobs(compile.flags, {"-o", object.path, "-x", "hip", "-c", compile.source})) {
    std::string level = has(job, "-fcuda-is-device") ? device_level_in(parse_flags(job), false) : "";
    if (!level.empty()) return level;
  }
  return "";
}

// `full` overrides the two levels that nobody chose.
bool is_default_level(const std::string& level, const Options& options) {
  if (options.has_cmake_level) return is_one_of(level, {"-O", "-O1"});
  return options.is_hipcc && level == "-O3" && device_level_in(flags_in_environment(options), false).empty();
}

Status compile_or_optimise(const Compiler& compiler, Compile compile, const Options& options) {
  {
    HeldOutput held;
    const Status status = run_compile(compiler, compile, options);
    if (status.code == 0 || status.signal != 0 || !ask_for_device_level(compiler, compile).empty()) {
      held.release();
      return status;
    }
  }
  append_flags(compile, safe_flags());
  const Status status = run_compile(compiler, compile, options);
  if (!status.failed()) notify(compile.source + " does not compile without optimisation, so its device code has -O1.");
  return status;
}

}  // namespace

std::string device_level_in(const Flags& flags, bool has_cmake_level) {
  std::string_view last;
  std::string_view previous;
  for (const Flag& flag : flags) {
    const std::string& word = as_device_flag(flag);
    if (has_cmake_level && previous == "-g" && word == "-O") {
      has_cmake_level = false;  // a second one is the user's
    } else if (is_level(word)) {
      last = word;
    }
    previous = word;
  }
  return std::string(is_one_of(last, {"-O0", "--optimize=0", "-Od", "/Od"}) ? "" : last);
}

Flags flags_for_debugging(const Flags& flags, const Options& options, const Words& marks, bool is_optimised) {
  const DebugMode mode = is_optimised ? DebugMode::off : debug_mode(options, marks);
  std::string debug_info = device_debug_info_in(flags);
  Flags added;
  if (mode == DebugMode::safe) {
    added = safe_flags();
  } else if (mode == DebugMode::full) {
    added = {{"-Xarch_device", "--optimize=0"}, {"-mllvm", "-amdgpu-function-calls=false"}};
    if (debug_info.empty()) {
      debug_info = "-g";
      added.push_back({"-Xarch_device", "-g"});
    }
  }
  if (has(marks, "LINE_INFO") && !gives_full_debug_info(debug_info)) {
    added.push_back({"-Xarch_device", "-gline-tables-only"});
  }
  return added;
}

Status compile_for_debugging(const Compiler& compiler, Compile compile, const Options& options, const Words& marks) {
  const DebugMode mode = debug_mode(options, marks);
  std::string level = device_level_in(compile.flags, options.has_cmake_level);
  if (level.empty() && (mode == DebugMode::safe || mode == DebugMode::full)) {
    level = ask_for_device_level(compiler, compile);
    if (mode == DebugMode::full && is_default_level(level, options)) level.clear();
  }
  if (!level.empty() && has(marks, "REPORT_LEVEL") && last_flag(compile.flags, {helper_step_mark}).empty()) {
    notify("DEVICE_DEBUG full has no effect on " + compile.source + ", whose flags choose " + level + ".");
  }
  append_flags(compile, flags_for_debugging(compile.flags, options, marks, !level.empty()));
  if (level.empty() && mode == DebugMode::safe_on_failure) return compile_or_optimise(compiler, compile, options);
  return run_compile(compiler, std::move(compile), options);
}

}  // namespace hipwright
