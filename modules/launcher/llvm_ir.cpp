#include "llvm_ir.hpp"

#include "error.hpp"
#include "files.hpp"
#include "passes.hpp"

namespace hipwright {
namespace {

std::string ask_for_module(const Compiler& compiler, Flags flags, const std::string& language,
                           const std::string& source) {
  const TemporaryFile module;
  append(flags, parse_flags(words_of({"-w", "-Xclang", "-disable-llvm-passes", "-emit-llvm"})));
  const Finished finished = compiler.ask(flags, {"-o", module.path, "-x", language, source});
  const auto text = read_file(module.path);
  if (finished.status.failed() || !text) {
    throw Error("the compiler did not list what " + source + " defines.\n" + finished.errors);
  }
  return *text;
}

std::string convert(const Compiler& compiler, std::string_view module, std::string_view output_flag) {
  const TemporaryFile file;
  write_file(file.path, module);
  const Flags flags = parse_flags(words_of({"--target=amdgcn-amd-amdhsa", "-nogpulib", output_flag}));
  return ask_for_module(compiler, flags, "ir", file.path);
}

}  // namespace

std::string_view name_at(std::string_view text, std::size_t at_sign) {
  text.remove_prefix(at_sign + 1);
  if (starts_with(text, "\"")) return text.substr(1, text.find('"', 1) - 1);
  return text.substr(0, text.find_first_of(" ,()]}\r\n"));
}

std::vector<Global> globals_in(std::string_view module) {
  std::vector<Global> globals;
  while (!module.empty()) {
    const std::string_view head = module.substr(0, module.find('\n'));
    const bool is_function = starts_with(head, "define ");
    const std::string_view text = is_function ? module.substr(0, module.find("\n}")) : head;
    if (is_function || starts_with(head, "@"))
      globals.push_back({name_at(head, head.find('@')), head, text, is_function});
    module.remove_prefix(std::min(text.size() + 1, module.size()));
  }
  return globals;
}

std::vector<std::string_view> names_in(std::string_view text) {
  std::vector<std::string_view> names;
  for (std::size_t at = text.find('@'); at != std::string_view::npos; at = text.find('@', at)) {
    names.push_back(name_at(text, at));
    // A quoted name may hold that sign itself.
    at += names.back().size() + 2;
  }
  return names;
}

std::string host_module(const Compiler& compiler, const Compile& compile) {
  Flags flags = flags_of_pass(compile.flags, host_pass);
  append(flags, compile.source_flags);
  append(flags, parse_flags(words_of({"-g0", "-S"})));
  return ask_for_module(compiler, flags, "hip", compile.source);
}

// A group of merged globals has the name of its global, after a dollar sign.
std::string with_suffix(std::string_view module, const std::vector<std::string_view>& names,
                        const std::string& suffix) {
  std::string text;
  for (std::size_t at = module.find_first_of("@$"); at != std::string_view::npos; at = module.find_first_of("@$")) {
    const std::string_view name = name_at(module, at);
    const bool is_renamed = std::binary_search(names.begin(), names.end(), name);
    const std::size_t end = is_renamed ? static_cast<std::size_t>(name.data() - module.data()) + name.size() : at + 1;
    text += module.substr(0, end);
    if (is_renamed) text += suffix;
    module.remove_prefix(end);
  }
  return text += module;
}

std::string device_module(const Compiler& compiler, std::string_view bitcode) {
  return convert(compiler, bitcode, "-S");
}

std::string device_bitcode(const Compiler& compiler, std::string_view module) {
  return convert(compiler, module, "-c");
}

}  // namespace hipwright
