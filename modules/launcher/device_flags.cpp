#include "device_flags.hpp"

#include "console.hpp"
#include "response_files.hpp"

namespace hipwright {
namespace {

constexpr std::string_view mark_start = "-D_HIPWRIGHT_MARK_";

bool is_mark(const Flag& flag) { return starts_with(flag.name, mark_start); }

bool is_host_only(const Flag& flag) {
  static const Choices starts = {
#include "host_only_flags.inc"
  };
  return starts_with_one_of(flag.name, starts);
}

// Removes the marks, and keeps host-only flags from the device. Tells whether anything changed.
bool rewrite_flags(Flags& flags, const Options& options) {
  const auto end = std::remove_if(flags.begin(), flags.end(), is_mark);
  bool is_changed = end != flags.end();
  flags.erase(end, flags.end());
  for (Flag& flag : flags) {
    if (options.confines_host_flags && is_host_only(flag)) {
      flag = {"-Xarch_host", flag.name};
      is_changed = true;
    }
  }
  return is_changed;
}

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

// Of each kind, the last flag that reaches a device pass, or nothing.
struct DeviceChoices {
  std::string level;
  std::string debug_info;
};

DeviceChoices find_device_choices(const Flags& flags, bool has_cmake_level) {
  DeviceChoices last;
  std::string_view previous;
  for (const Flag& flag : flags) {
    const bool forwards = flag.name == "-Xclang" || (starts_with(flag.name, "-Xarch_") && flag.name != "-Xarch_host");
    const std::string& word = forwards && flag.value ? *flag.value : flag.name;
    if (has_cmake_level && previous == "-g" && word == "-O") {
      has_cmake_level = false;  // a second one is the user's
    } else if (is_level(word)) {
      last.level = word;
    } else if (gives_full_debug_info(word) || gives_less_debug_info(word)) {
      last.debug_info = word;
    }
    previous = word;
  }
  return last;
}

// DeviceDebug.cmake and LineInfo.cmake say why it is these flags, and add them in a build without the launcher.
Flags flags_for_debugging(const Compile& compile, const Options& options) {
  Words marks;
  for (const Flag& flag : compile.flags) {
    if (is_mark(flag)) marks.push_back(after(flag.name, mark_start));
  }
  DeviceChoices last = find_device_choices(compile.flags, options.has_cmake_level);
  Flags added;
  if (!is_one_of(last.level, {"", "-O0", "--optimize=0", "-Od", "/Od"})) {
    if (has(marks, "REPORT_LEVEL") && last_flag(compile.flags, {helper_step_mark}).empty()) {
      notify("DEVICE_DEBUG full has no effect on " + compile.source + ", whose flags choose " + last.level + ".");
    }
  } else if (has(marks, "DEBUG_FULL")) {
    added = {{"-Xarch_device", "--optimize=0"}, {"-mllvm", "-amdgpu-function-calls=false"}};
    if (last.debug_info.empty()) {
      last.debug_info = "-g";
      added.push_back({"-Xarch_device", "-g"});
    }
  } else if (has(marks, "DEBUG_SAFE") || options.debugs_safely) {
    added.push_back({"-Xarch_device", "--optimize=1"});
  }
  if (has(marks, "LINE_INFO") && !gives_full_debug_info(last.debug_info)) {
    added.push_back({"-Xarch_device", "-gline-tables-only"});
  }
  return added;
}

}  // namespace

void adjust_device_flags(Compile& compile, const Options& options) {
  const Flags added = flags_for_debugging(compile, options);
  const bool is_rewritten = rewrite_flags(compile.flags, options);
  if (!is_rewritten && added.empty()) return;
  append(compile.flags, added);

  Flags arguments = parse_flags(is_rewritten ? expand_response_files(compile.arguments) : compile.arguments);
  rewrite_flags(arguments, options);
  // The source stays last, where a user's launcher may look for it.
  const auto last = std::find_if_not(arguments.rbegin(), arguments.rend(), [&](const Flag& flag) {
    return is_one_of(flag.name, {"-o", "-x", "-c", "--", compile.source});
  });
  arguments.insert(last.base(), added.begin(), added.end());
  compile.arguments = to_words(arguments);
}

}  // namespace hipwright
