#include "host_constants.hpp"

#include <set>

#include "../error.hpp"
#include "../lexer.hpp"
#include "../llvm_ir.hpp"

namespace hipwright {
namespace {

constexpr std::string_view constant_keyword = " constant ";

bool is_undefined_constant(const Global& global) {
  return !global.is_function && contains(global.head, constant_keyword) && contains(global.head, " undef, ") &&
         !contains(global.head, " = private ");
}

// An object of an empty class, such as std::piecewise_construct, has no value either.
bool is_empty_object(const Global& global, std::string_view module) {
  const std::string value = after(global.head, constant_keyword);
  return contains(module, "\n" + value.substr(0, value.rfind(" undef, ")) + " = type { i8 }");
}

// To register a copy with the runtime is not to use it.
std::vector<Global> used_copies(std::string_view module) {
  const std::vector<Global> globals = globals_in(module);
  if (std::none_of(globals.begin(), globals.end(), is_undefined_constant)) return {};
  std::set<std::string_view> registered;
  std::set<std::string_view> used;
  for (const Global& global : globals) {
    if (starts_with_one_of(global.name, {"llvm.", "__clang_gpu_used"})) continue;
    for (const std::string_view name : names_in(global.text)) {
      if (name != global.name) (global.name == "__hip_register_globals" ? registered : used).insert(name);
    }
  }
  std::vector<Global> copies;
  std::copy_if(globals.begin(), globals.end(), std::back_inserter(copies), [&](const Global& global) {
    return is_undefined_constant(global) && used.count(global.name) > 0 &&
           (registered.count(global.name) > 0 || !is_empty_object(global, module));
  });
  return copies;
}

// The text up to its first comma outside brackets, with a prefix that keeps the device's types apart from the host's.
// An address means nothing on the host, so a text with one gives nothing.
std::string import_from_device(std::string_view text) {
  std::string imported;
  int depth = 0;
  bool is_in_quotes = false;
  for (std::size_t at = 0; at < text.size() && (is_in_quotes || depth > 0 || text[at] != ','); ++at) {
    const char c = text[at];
    imported += c;
    if (c == '"') is_in_quotes = !is_in_quotes;
    if (is_in_quotes) {
      if (c == '"' && at > 0 && text[at - 1] == '%') imported += "device.";
    } else if (c == '@') {
      return "";
    } else if (c == '%' && text.substr(at + 1, 1) != "\"") {
      imported += "device.";
    } else {
      depth += int(contains("{[(", {&c, 1})) - int(contains("}])", {&c, 1}));
    }
  }
  return imported;
}

std::string imported_types(std::string_view device_module) {
  std::string types;
  for (const std::string& line : lines_of(device_module)) {
    if (starts_with(line, "%")) types += import_from_device(line) + "\n";
  }
  return types;
}

// With relocatable code, a static variable has a suffix on the device.
std::string imported_value(const std::vector<Global>& device_globals, std::string_view name) {
  for (const Global& global : device_globals) {
    if (!global.is_function && global.name.substr(0, global.name.find('.')) == name) {
      return import_from_device(after(first_line(global.head), constant_keyword));
    }
  }
  return "";
}

// To pass the variable to cudaMemcpyFromSymbol() is not to read it.
bool is_read(std::string_view host_module, std::string_view name) {
  const Words lines = lines_of(host_module);
  return std::any_of(lines.begin(), lines.end(), [&](const std::string& line) {
    const auto names = names_in(line);
    return (contains(line, " = load ") || contains(line, "getelementptr ")) &&
           std::find(names.begin(), names.end(), name) != names.end();
  });
}

}  // namespace

std::string with_values_of_constants(std::string_view host_module, const std::function<std::string()>& device_module) {
  const std::vector<Global> copies = used_copies(host_module);
  if (copies.empty()) return std::string(host_module);
  const std::string device = device_module();
  const std::vector<Global> device_globals = globals_in(device);
  std::size_t done = position_of(copies[0].head, host_module);
  std::string result = std::string(host_module.substr(0, done)) + imported_types(device);
  for (const Global& copy : copies) {
    const std::string value = imported_value(device_globals, copy.name);
    if (value.empty() && is_read(host_module, copy.name)) {
      throw Error("host code reads the device's constant " + std::string(copy.name) +
                  ", whose value holds an address or is not defined for the device. Give the host a copy without "
                  "__device__ or __constant__.");
    }
    if (value.empty()) continue;
    const std::size_t line = position_of(copy.head, host_module);
    const std::size_t start = line + copy.head.find(constant_keyword) + constant_keyword.size();
    result.append(host_module.substr(done, start - done)).append(value);
    done = line + copy.head.rfind(" undef, ") + std::string_view(" undef").size();
  }
  return result.append(host_module.substr(done));
}

}  // namespace hipwright
