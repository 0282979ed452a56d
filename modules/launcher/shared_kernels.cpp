#include "shared_kernels.hpp"

#include "error.hpp"
#include "files.hpp"
#include "llvm_ir.hpp"
#include "object_file.hpp"
#include "passes.hpp"

namespace hipwright {
namespace {

// The host's stand-in for a kernel has this in its name. The kernel's handle points to it.
constexpr std::string_view kernel_stub = "__device_stub__";

// Starts each line of the list that follows an object's own bytes, where linkers ignore it and archives keep it.
constexpr std::string_view listed_function = "\nhipwright-variant\t";

bool has_linkage(const Global& global, Choices linkages) {
  const std::string_view head = global.head;
  const std::string_view words = head.substr(global.is_function ? head.find(' ') + 1 : head.find(" = ") + 3);
  return is_one_of(words.substr(0, words.find(' ')), linkages);
}

// A variable that can change must stay one for the whole program.
bool is_writable(const Global& global) { return !global.is_function && contains(global.head, " global "); }

// Whether every source that uses it makes its own copy. An explicit instantiation is weak_odr, and others need its name.
// Windows has an alias for a table of virtual functions.
bool is_copied(const Global& global) { return has_linkage(global, {"linkonce_odr"}) || starts_with(global.name, "??_7"); }

// The copied globals from which a kernel that each source has for itself can be reached, sorted.
std::vector<std::string_view> names_that_lead_to_kernels(std::string_view module) {
  std::vector<Global> pending;
  std::vector<std::string_view> reached;
  std::vector<std::string_view> copied;
  for (const Global& global : globals_in(module)) {
    const bool is_private = has_linkage(global, {"internal", "private", "available_externally"});
    if ((is_copied(global) || is_private) && !is_writable(global)) pending.push_back(global);
  }
  const auto leads_to_kernel = [&](const Global& global) {
    for (const std::string_view name : names_in(global.text)) {
      if (std::binary_search(reached.begin(), reached.end(), name)) return true;
    }
    return global.is_function && contains(global.name, kernel_stub);
  };
  // clang writes a function before those that it calls, so few rounds are needed from the end.
  for (std::size_t count = 0; count != pending.size();) {
    count = pending.size();
    for (std::size_t at = count; at-- > 0;) {
      const Global global = pending[at];
      if (!leads_to_kernel(global)) continue;
      reached.insert(std::lower_bound(reached.begin(), reached.end(), global.name), global.name);
      if (is_copied(global)) copied.insert(std::lower_bound(copied.begin(), copied.end(), global.name), global.name);
      pending[at] = pending.back();
      pending.pop_back();
    }
  }
  return copied;
}

std::string read_object(const Compile& compile) { return read_file(compile.object).value_or(""); }

// The names in bitcode cannot be changed in place.
std::string compile_without_lto(const Compiler& compiler, const Compile& compile) {
  Flags flags = compile.flags;
  append(flags, compile.source_flags);
  const Finished finished = compiler.ask(flags, {"-fno-lto", "-o", compile.object, "-x", "hip", "-c", compile.source});
  if (finished.status.failed()) {
    throw Error(compile.source + " needs its own copies of kernels, for which it must compile with -fno-lto.\n" +
                finished.errors);
  }
  return read_object(compile);
}

// MATH cannot change a function that has no floating-point value and calls no other, such as a sum of integers.
bool depends_on_math(const Global& function) {
  for (const std::string_view type : {"float", "double", "half"}) {
    if (contains(function.text, type)) return true;
  }
  for (const std::string& line : lines_of(function.text)) {
    if (contains(line, " call ") && !contains(line, " @llvm.")) return true;
  }
  return false;
}

std::string list_mergeable_functions(const Words& modules, const Words& settings, const std::string& source) {
  Words without_math;
  for (const std::string& setting : settings) {
    if (!starts_with(setting, "MATH=")) without_math.push_back(setting);
  }
  std::string list;
  for (const std::string& module : modules) {
    for (const Global& global : globals_in(module)) {
      if (!global.is_function || !contains(global.head, " comdat")) continue;
      list += listed_function;
      list += join(words_of({global.name, join(without_math, " "), join(settings, " "),
                             depends_on_math(global) ? "math" : "exact", source}),
                   "\t");
      list += '\n';
    }
  }
  return list;
}

// The fields of a line of that list.
enum Field : unsigned char { function_name, settings_but_math, all_settings, math_use, source_path, field_count };

bool conflict(const Words& first, const Words& second) {
  const Field compared = first[math_use] == "math" || second[math_use] == "math" ? all_settings : settings_but_math;
  return first[compared] != second[compared];
}

}  // namespace

Words variant_settings(const Flags& flags) {
  Words settings;
  for (const Flag& flag : flags) {
    if (starts_with(flag.name, "-D_HIPWRIGHT_MARK_VARIANT=")) settings.push_back(after(flag.name, "="));
  }
  std::sort(settings.begin(), settings.end());
  return settings;
}

void keep_kernels_apart(const Compiler& compiler, const Compile& compile) {
  std::string object = read_object(compile);
  if (contains(object, kernel_stub)) {
    const std::string module = host_module(compiler, compile);
    const auto names = names_that_lead_to_kernels(module);
    if (!names.empty()) {
      Words variant = architectures_in(compile.flags);
      std::sort(variant.begin(), variant.end());
      append(variant, compile.variant);
      if (is_bitcode(object)) object = compile_without_lto(compiler, compile);
      rename_symbols(object, names, ".hipwright_" + digest_of(variant));
    }
  }
  if (has_relocatable_code(compile.flags) && !is_bitcode(object)) {
    object += list_mergeable_functions(device_modules(compiler, object), compile.variant, compile.source);
  }
  write_file(compile.object, object);
}

void check_variants(const Words& link_arguments) {
  Words lines;
  for (const std::string& argument : link_arguments) {
    const std::string extension = argument.substr(argument.rfind('.') + 1);
    if (!is_one_of(extension, {"o", "obj", "a", "lib"})) continue;
    const std::string bytes = read_file(argument).value_or("");
    for (std::size_t at = bytes.find(listed_function); at != std::string::npos; at = bytes.find(listed_function, at)) {
      at += listed_function.size();
      lines.push_back(bytes.substr(at, bytes.find('\n', at) - at));
    }
  }
  // Sorted, the copies of a function follow each other, and equal variants do too.
  std::sort(lines.begin(), lines.end());
  Words first;
  for (const std::string& line : lines) {
    const Words second = split(line, "\t");
    if (second.size() != field_count) continue;
    if (!first.empty() && first[function_name] == second[function_name] && conflict(first, second)) {
      throw Error("the kernel or device function " + first[function_name] + " is compiled with " + first[all_settings] +
                  " in " + first[source_path] + ", and with " + second[all_settings] + " in " + second[source_path] +
                  ". The link of relocatable device code would keep one copy for both. Make it static, or give both " +
                  "sources the same settings, or build one of them without RELOCATABLE_DEVICE_CODE.");
    }
    first = second;
  }
}

}  // namespace hipwright
