#include "command.hpp"

#include "error.hpp"
#include "files.hpp"
#include "response_files.hpp"
#include "system.hpp"

namespace hipwright {
namespace {

constexpr std::string_view options_with_separate_values =
    " -A -B -D -F -I -L -MF -MJ -MQ -MT -T -U -arch -ccc-gcc-name -ccc-install-dir -cxx-isystem -dependency-dot"
    " -dependency-file -dumpdir -e -fdebug-compilation-dir -fmodules-user-build-path -ftrapv-handler -gcc-toolchain"
    " -idirafter -iframework -imacros -imultilib -include -include-pch -iprefix -iquote -isysroot -isystem"
    " -isystem-after -ivfsoverlay -iwithprefix -iwithprefixbefore -iwithsysroot -l -meabi -mllvm -mthread-model -o"
    " -resource-dir -rpath -serialize-diagnostics -stdlib++-isystem -target -u -working-directory -x -z --config"
    " --define-macro --imacros --include --include-directory --language --library-directory --no-system-header-prefix"
    " --output --param --prefix --rtlib --serialize-diagnostics --std --stdlib --sysroot --system-header-prefix"
    " --undefine-macro ";

bool is_option(std::string_view argument) { return argument.size() > 1 && argument[0] == '-'; }

bool takes_value(const std::string& name) {
  if (starts_with(name, "-X")) return !starts_with(name, "-Xclang=") && name != "-X";
  return is_option(name) && !contains(name, " ") && contains(options_with_separate_values, " " + name + " ");
}

std::optional<std::string> value_of(const Flag& flag, Choices names) {
  for (const std::string_view name : names) {
    if (flag.name == name) return flag.value;
    if (flag.value || !starts_with(flag.name, name)) continue;
    if (!starts_with(name, "--")) return flag.name.substr(name.size());
    if (flag.name[name.size()] == '=') return flag.name.substr(name.size() + 1);
  }
  return std::nullopt;
}

std::optional<std::string> language_in(const Flag& flag) { return value_of(flag, {"-x", "--language"}); }

std::optional<std::string> output_in(const Flag& flag) {
  if (starts_with_one_of(flag.name, {"-obj", "-offload"})) return std::nullopt;
  return value_of(flag, {"-o", "--output"});
}

bool asks_for_depfile(const Flag& flag) {
  return is_one_of(flag.name, {"-MD", "-MMD", "--write-dependencies", "--write-user-dependencies"});
}

// Of several arguments that are no options, the others are values of options that the table lacks, or libraries.
const Flag* find_source(const Flags& flags) {
  std::vector<const Flag*> candidates;
  for (const Flag& flag : flags) {
    if (!is_option(flag.name) && !flag.name.empty()) candidates.push_back(&flag);
  }
  if (candidates.size() == 1) return candidates[0];
  const Flag* source = nullptr;
  for (const Flag* candidate : candidates) {
    if (candidate != flags.data() && (candidate - 1)->name == "-c") source = candidate;
  }
  return source;
}

[[noreturn]] void refuse_command(const std::string& cause) {
  throw Error("a HIP compile " + cause + ", so the launcher cannot keep its kernels up to date. Give the rule " +
              "CMAKE_<LANG>_COMPILE_OBJECT both \"-o <OBJECT>\" and \"-c <SOURCE>\".");
}

}  // namespace

Flags parse_flags(const Words& arguments) {
  Flags flags;
  flags.reserve(arguments.size());
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    flags.push_back({arguments[at], std::nullopt});
    if (at + 1 < arguments.size() && takes_value(arguments[at])) flags.back().value = arguments[++at];
  }
  return flags;
}

Words to_words(const Flags& flags) {
  Words words;
  words.reserve(flags.size());
  for (const Flag& flag : flags) {
    words.push_back(flag.name);
    if (flag.value) words.push_back(*flag.value);
  }
  return words;
}

std::string last_flag(const Flags& flags, Choices names) {
  for (auto flag = flags.rbegin(); flag != flags.rend(); ++flag) {
    if (is_one_of(std::string_view(flag->name).substr(0, flag->name.find('=')), names)) return flag->name;
  }
  return "";
}

Words values_of(const Flags& flags, Choices names) {
  Words values;
  for (const Flag& flag : flags) {
    if (const auto value = value_of(flag, names)) values.push_back(*value);
  }
  return values;
}

std::optional<std::size_t> find_compiler(const Words& command, const std::string& compiler) {
  const auto exact = std::find(command.begin(), command.end(), compiler);
  if (exact != command.end()) return exact - command.begin();
  for (std::size_t at = 0; at < command.size(); ++at) {
    const std::string& word = command[at];
    // On Linux, links give one file the names of several compilers.
    if (is_option(word) || (!is_windows && name_of(word) != name_of(compiler))) continue;
    std::error_code missing;
    if (word == name_of(compiler) || std::filesystem::equivalent(to_path(word), to_path(compiler), missing)) return at;
  }
  return std::nullopt;
}

bool names_hip(const Words& arguments) {
  const Words languages = values_of(parse_flags(arguments), {"-x", "--language"});
  return has(languages, "hip");
}

std::optional<Compile> parse_compile(const Words& command, std::size_t compiler_position, bool is_hipcc) {
  Compile compile;
  auto rest = command.begin() + static_cast<std::ptrdiff_t>(compiler_position) + 1;
  // CXX="ccache clang++" is a compiler of two words. A rule may also put the source there.
  while (rest != command.end() && !is_option(*rest) && !starts_with(*rest, "@") &&
         (!is_file(*rest) || find_source(parse_flags(expand_response_files({rest + 1, command.end()}))) != nullptr)) {
    ++rest;
  }
  compile.program.assign(command.begin(), rest);
  compile.arguments.assign(rest, command.end());

  const Words expanded = expand_response_files(compile.arguments);
  const Flags flags = parse_flags(expanded);
  const Flag* source = find_source(flags);
  if (source == nullptr && names_hip(expanded)) refuse_command("does not say which argument is its source");
  if (source == nullptr) return std::nullopt;

  std::string language = "none";
  bool has_depfile = false;
  compile.flags.reserve(flags.size());
  for (const Flag& flag : flags) {
    if (&flag == source) {
      compile.source = flag.name;
    } else if (const auto named = language_in(flag)) {
      if (compile.source.empty()) language = *named;
    } else if (const auto output = output_in(flag)) {
      compile.object = *output;
    } else if (const auto depfile = value_of(flag, {"-MF"})) {
      compile.depfile = *depfile;
    } else if (asks_for_depfile(flag)) {
      has_depfile = true;
    } else if (!is_one_of(flag.name, {"-c", "--compile", "--", "-MP"}) && !value_of(flag, {"-MT", "-MQ"})) {
      compile.flags.push_back(flag);
    }
  }
  const bool is_hip = language == "none" ? is_hipcc || ends_with(compile.source, ".hip") : language == "hip";
  if (!is_hip && last_flag(compile.flags, {helper_step_mark}).empty()) return std::nullopt;
  if (compile.object.empty()) refuse_command("of " + compile.source + " names no object");
  if (!has_depfile) {
    compile.depfile.clear();
  } else if (compile.depfile.empty()) {
    compile.depfile = to_path(compile.object).replace_extension(".d").u8string();
  }
  return compile;
}

Words with_depfile(const Compile& compile, const std::string& depfile) {
  Flags flags = parse_flags(compile.arguments);
  for (auto flag = flags.rbegin(); flag != flags.rend() && !compile.depfile.empty(); ++flag) {
    if (value_of(*flag, {"-MF"}) == compile.depfile) {
      *flag = {"-MF", depfile};
      return to_words(flags);
    }
  }
  // The last one counts, and nothing after "--" is an option.
  const auto end = std::find_if(flags.begin(), flags.end(), [](const Flag& flag) { return flag.name == "--"; });
  flags.insert(end, {{"-MD", std::nullopt}, {"-MF", depfile}});
  return to_words(flags);
}

}  // namespace hipwright
