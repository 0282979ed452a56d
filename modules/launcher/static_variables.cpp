#include "static_variables.hpp"

#include "console.hpp"
#include "files.hpp"
#include "llvm_ir.hpp"
#include "object_file.hpp"

namespace hipwright {
namespace {

// The new name is the old one, this, and the source's ID.
constexpr std::string_view renamed_static = ".static.";

// The variables that the object's device code has under both names.
Words variables_with_two_names(const Compiler& compiler, std::string_view object) {
  Words names;
  if (!contains(object, renamed_static)) return names;
  for (const std::string_view bitcode : embedded_bitcode(object)) {
    const std::string module = device_module(compiler, bitcode);
    for (const Global& global : globals_in(module)) {
      const std::string name(global.name);
      const bool is_undefined = !global.is_function && contains(global.head, " = external ");
      if (is_undefined && !has(names, name) && contains(module, "@" + name + std::string(renamed_static))) {
        names.push_back(name);
      }
    }
  }
  return names;
}

// Gives ::space::table for _ZN5spaceL5tableE, or nothing for more than namespaces and a name.
std::string qualified_name(std::string_view symbol) {
  std::string name;
  for (std::size_t at = symbol.find_first_not_of("_ZNL"); at < symbol.size(); at = symbol.find_first_not_of("LE", at)) {
    std::size_t length = 0;
    while (at < symbol.size() && is_digit(symbol[at]))
      length = length * 10 + static_cast<std::size_t>(symbol[at++] - '0');
    if (length == 0) return "";
    if (!starts_with(symbol.substr(at), "_GLOBAL__N")) name += "::" + std::string(symbol.substr(at, length));
    at += length;
  }
  return name;
}

// A template is instantiated after the declaration has ended, so its use of a variable is anticipated.
std::string as_one_declaration(const std::string& source, const Words& used_variables) {
  std::string text = "extern \"C++\" {\n#include \"" + absolute_path(source) + "\"\n";
  text += "inline void __hipwright_use_static_variables() {\n";
  for (const std::string& variable : used_variables) {
    const std::string name = qualified_name(variable);
    if (!name.empty()) text += "  (void)__builtin_addressof(" + name + ");\n";
  }
  return text + "}\n}\n";
}

}  // namespace

void repair_static_variables(const Compiler& compiler, const Compile& compile) {
  const std::string object = read_file(compile.object).value_or("");
  const Words variables = variables_with_two_names(compiler, object);
  if (variables.empty()) return;

  // Its name enters the source's ID, and so must be the same in each build.
  const TemporaryFile whole(compile.object + ".hip");
  Flags flags = compile.flags;
  append(flags, compile.source_flags);
  for (const Words& used : {variables, Words()}) {
    write_file(whole.path, as_one_declaration(compile.source, used));
    if (!compiler.ask(flags, {"-w", "-o", compile.object, "-x", "hip", "-c", whole.path}).status.failed() &&
        variables_with_two_names(compiler, read_file(compile.object).value_or("")).empty()) {
      return;
    }
  }
  // The link fails, unless it drops the code that has the old name.
  write_file(compile.object, object);
  notify("clang cannot link the static device variable " + variables[0] + " of " + compile.source +
         ", because device code uses it before the host does. Take its address in a host function right after its " +
         "definition.");
}

}  // namespace hipwright
