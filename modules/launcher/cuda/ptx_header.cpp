#include "ptx_header.hpp"

#include "../files.hpp"
#include "ptx_translation.hpp"

namespace hipwright {
namespace {

// The same as key_of() in detail/ptx/statement.h.
std::uint64_t ptx_key(std::string_view text) {
  if (text.size() <= 1) return text.empty() ? 0 : static_cast<unsigned char>(text[0]);
  const std::uint64_t first = ptx_key(text.substr(0, text.size() / 2));
  return ((first ^ first >> 29) * 0x9e3779b97f4a7c15 + ptx_key(text.substr(text.size() / 2))) * 0xbf58476d1ce4e5b9 + 1;
}

std::string as_string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n') literal += '\\';
    literal += c == '\n' ? 'n' : c == '\r' ? ' ' : c;
  }
  return literal + "\"";
}

std::string run_function(const AsmArguments& arguments, const std::string& body) {
  std::string types;
  std::string parameters;
  for (std::size_t index = 0; index < arguments.constraints.size(); ++index) {
    types += "class O" + std::to_string(index) + ", ";
    parameters += ", O" + std::to_string(index) + " o" + std::to_string(index);
  }
  return "template <" + types + "class... Clobbers> static __host__ HIPWRIGHT_PTX void run(int" + parameters +
         ", Clobbers...) { " + body + " }\n";
}

// The back end reports a call of such a function if it is left after optimising, which for relocatable code is at the
// link. There only the message can tell the place.
std::string refusing_members(const ExpandedAsm& statement, const std::string& reason) {
  const std::string line = std::to_string(statement.line);
  const std::string message = "Hipwright: " + string_value(statement.file) + ":" + line + ": " + reason +
                              ". Keep it under #ifndef __HIP__, and give the other branch the same in C++ or CUDA's " +
                              "intrinsics.";
  return "static __host__ __device__ void untranslated() __attribute__((error(" + as_string_literal(message) +
         ")));\n#line " + line + " " + statement.file + "\n" + run_function(statement.arguments, "untranslated();");
}

// Gives nothing if an input has to stay in its place in memory, since the function gets a copy.
std::string other_assembly(const AsmArguments& arguments) {
  Words outputs;
  Words inputs;
  Words clobbers;
  for (const std::string& constraint : arguments.constraints) {
    const std::string operand = "o" + std::to_string(outputs.size() + inputs.size());
    const bool is_output = starts_with_one_of(constraint, {"=", "+"});
    if (!is_output && contains(constraint, "m")) return "";
    (is_output ? outputs : inputs)
        .push_back(as_string_literal(constraint) + "(" + (is_output ? "*" + operand + ".place)" : operand + ".value)"));
  }
  for (const std::string& clobber : arguments.clobbers) clobbers.push_back(as_string_literal(clobber));
  const std::string lists = " : " + join(outputs, ", ") + " : " + join(inputs, ", ") + " : " + join(clobbers, ", ");
  const bool is_basic = arguments.constraints.empty() && clobbers.empty();
  return "__asm__ __volatile__(" + as_string_literal(arguments.text) + (is_basic ? "" : lists) + ");";
}

struct Specialisations {
  std::string translated;
  std::string refused;  // these come last, because they change the numbers of the lines
  std::string of_other_assembly;
};

Specialisations specialisations(const std::vector<ExpandedAsm>& statements, PtxTranslator& translator) {
  Specialisations all;
  std::set<std::uint64_t> keys;
  for (const ExpandedAsm& statement : statements) {
    const std::uint64_t key = ptx_key(statement.spelling);
    const bool is_new = keys.insert(key).second;
    const auto add = [&](std::string& list, const std::string& members) {
      if (is_new) list += "template <> struct statement<" + std::to_string(key) + "ull> {\n" + members + "};\n";
    };
    const AsmArguments& arguments = statement.arguments;
    if (!is_ptx(statement)) {
      const std::string body = other_assembly(arguments);
      if (!body.empty()) add(all.of_other_assembly, run_function(arguments, body));
    } else if (!arguments.text.empty()) {
      try {
        add(all.translated, run_function(arguments, "\n" + translator.translate(arguments)));
      } catch (const PtxRefusal& refusal) {
        add(all.refused, refusing_members(statement, refusal.reason));
      }
    }
  }
  return all;
}

// One macro for each argument puts a suffix on its constraint. The host's pass may have statements with more.
std::string operand_macros(const std::vector<ExpandedAsm>& statements) {
  std::size_t most = 0;
  for (const ExpandedAsm& statement : statements) most = std::max(most, statement.arguments.constraints.size());
  std::string macros;
  for (std::size_t index = 0; index < most + 40; ++index) {
    macros += "#define _PX_" + std::to_string(index) + "(first, ...) _PX_OPERAND(first) __VA_OPT__(_PX_" +
              std::to_string(index + 1) + "(__VA_ARGS__))\n";
  }
  return macros;
}

}  // namespace

std::string ptx_header(const std::vector<ExpandedAsm>& statements, const std::string& folder) {
  const PtxTable table(read_file(folder + "/instructions.table").value_or(""));
  PtxTranslator first(table, {});
  Specialisations code = specialisations(statements, first);
  if (!first.kept().empty()) {
    PtxTranslator second(table, first.kept());
    code = specialisations(statements, second);
  }
  const auto include = [&](const std::string& name) { return "#include \"" + folder + "/" + name + "\"\n"; };
  const auto in_namespace = [](const std::string& text) {
    return "namespace hipwright_cuda { namespace ptx {\n" + text + "} }\n";
  };
  return "#pragma GCC system_header\n#include <cuda_runtime.h>\n" + ptx_macros + operand_macros(statements) +
         include("../show_amd_macros.h") + include("statement.h") + in_namespace(code.of_other_assembly) +
         "#ifdef __HIP_DEVICE_COMPILE__\n" + include("instructions.h") + in_namespace(code.translated + code.refused) +
         "#endif\n" + include("../hide_amd_macros.h");
}

}  // namespace hipwright
