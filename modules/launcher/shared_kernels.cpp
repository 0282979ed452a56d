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

// Whether every source that uses it makes its own copy. An explicit instantiation is weak_odr, and others need its
// name. Windows has an alias for a table of virtual functions.
bool is_copied(const Global& global) {
  return has_linkage(global, {"linkonce_odr"}) || starts_with(global.name, "??_7");
}

using Names = std::vector<std::string_view>;

// Gives the sorted names of the candidates that are sought, or that lead to one through other candidates.
Names names_that_lead_to(std::vector<Global> candidates, bool (*is_sought)(const Global&)) {
  Names reached;
  const auto is_reached = [&](std::string_view name) {
    return std::binary_search(reached.begin(), reached.end(), name);
  };
  // clang writes a function before those that it calls, so few rounds are needed from the end.
  for (std::size_t count = 0; count != candidates.size();) {
    count = candidates.size();
    for (std::size_t at = count; at-- > 0;) {
      const Global global = candidates[at];
      const Names mentioned = names_in(global.text);
      if (!is_sought(global) && std::none_of(mentioned.begin(), mentioned.end(), is_reached)) continue;
      reached.insert(std::lower_bound(reached.begin(), reached.end(), global.name), global.name);
      candidates[at] = candidates.back();
      candidates.pop_back();
    }
  }
  return reached;
}

bool is_private(const Global& global) { return has_linkage(global, {"internal", "private", "available_externally"}); }

bool is_kernel_stub(const Global& global) { return global.is_function && contains(global.name, kernel_stub); }

// The copied globals that lead to something sought which each source has for itself, sorted. The host finds a kernel
// in the device code by its name, which must therefore stay.
Names names_to_keep_apart(std::string_view module, bool (*is_sought)(const Global&)) {
  std::vector<Global> candidates;
  for (const Global& global : globals_in(module)) {
    const bool is_fixed = is_writable(global) || contains(global.head, " amdgpu_kernel ");
    if ((is_copied(global) || is_private(global)) && !is_fixed) candidates.push_back(global);
  }
  const Names reached = names_that_lead_to(candidates, is_sought);
  Names copied;
  for (const Global& global : candidates) {
    if (is_copied(global) && std::binary_search(reached.begin(), reached.end(), global.name)) {
      copied.insert(std::lower_bound(copied.begin(), copied.end(), global.name), global.name);
    }
  }
  return copied;
}

std::string suffix_of(const Words& variant) { return ".hipwright_" + digest_of(variant); }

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

// MATH cannot change a function that only moves floating-point values, or has none.
bool computes_with_floats(const Global& function) {
  for (const std::string& line : lines_of(function.text.substr(function.head.size()))) {
    const Words words = split(line, " ,()<>");
    const std::size_t operation = words.size() > 2 && words[1] == "=" ? 2 : 0;
    const bool has_floats = has(words, "float") || has(words, "double") || has(words, "half") || has(words, "bfloat");
    if (has_floats && !is_one_of(words[operation], {"load", "store", "alloca", "getelementptr", "phi", "ret"})) {
      return true;
    }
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
    std::vector<Global> functions;
    for (const Global& global : globals_in(module)) {
      if (global.is_function && (is_private(global) || contains(global.head, " comdat"))) functions.push_back(global);
    }
    const Names computing = names_that_lead_to(functions, computes_with_floats);
    for (const Global& global : functions) {
      if (is_private(global)) continue;
      const bool depends_on_math = std::binary_search(computing.begin(), computing.end(), global.name);
      list += listed_function;
      list += join(words_of({global.name, join(without_math, " "), join(settings, " "),
                             depends_on_math ? "math" : "exact", source}),
                   "\t");
      list += '\n';
    }
  }
  return list;
}

// Gives the modules as they end up. clang's new driver packs them in a form that cannot take a longer one.
Words keep_device_functions_apart(const Compiler& compiler, std::string& object, const Words& settings) {
  const std::string original = object;
  Words modules;
  for (const std::string_view bitcode : embedded_bitcode(original)) {
    std::string module = device_module(compiler, bitcode);
    const Names names = names_to_keep_apart(module, computes_with_floats);
    if (!names.empty()) {
      const std::string renamed = with_suffix(module, names, suffix_of(settings));
      const auto offset = static_cast<std::size_t>(bitcode.data() - original.data());
      if (replace_section(object, offset, device_bitcode(compiler, renamed))) module = renamed;
    }
    modules.push_back(module);
  }
  return modules;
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
    const Names names = names_to_keep_apart(module, is_kernel_stub);
    if (!names.empty()) {
      Words variant = architectures_in(compile.flags);
      std::sort(variant.begin(), variant.end());
      append(variant, compile.variant);
      if (is_bitcode(object)) object = compile_without_lto(compiler, compile);
      rename_symbols(object, names, suffix_of(variant));
    }
  }
  if (has_relocatable_code(compile.flags) && !is_bitcode(object)) {
    const Words modules = keep_device_functions_apart(compiler, object, compile.variant);
    object += list_mergeable_functions(modules, compile.variant, compile.source);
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
