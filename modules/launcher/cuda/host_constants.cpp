#include "host_constants.hpp"

#include <map>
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

// Brings values from the device's module, with the types and the variables that they name. A prefix keeps those apart
// from the host's.
class DeviceValues {
 public:
  explicit DeviceValues(std::string_view module) {
    for (const Global& global : globals_in(module)) {
      // With relocatable code, a static variable has a suffix on the device.
      if (!global.is_function) variables_.emplace(global.name.substr(0, global.name.find(".static.")), global.head);
    }
    for (const std::string& line : lines_of(module)) {
      if (starts_with(line, "%")) definitions.append(imported_text(line)).append("\n");
    }
  }

  // The type and the initial value, or nothing if the device has none.
  std::string value_of(std::string_view name) {
    const auto found = variables_.find(name.substr(0, name.find(".static.")));
    if (found == variables_.end() || contains(found->second, " = external ")) return "";
    const std::string_view head = first_line(found->second);
    const std::size_t keyword = std::min(head.find(constant_keyword), head.find(" global "));
    return keyword == std::string_view::npos ? "" : imported_text(after(head.substr(keyword + 1), " "));
  }

  std::string definitions;

 private:
  // Takes the text up to its first comma outside brackets.
  std::string imported_text(std::string_view text) {
    std::string imported;
    int depth = 0;
    bool is_in_quotes = false;
    for (std::size_t at = 0; at < text.size() && (is_in_quotes || depth > 0 || text[at] != ','); ++at) {
      const char c = text[at];
      imported += c;
      if (c == '"') is_in_quotes = !is_in_quotes;
      if (is_in_quotes) continue;
      depth += int(contains("{[(", {&c, 1})) - int(contains("}])", {&c, 1}));
      if (c != '%' && c != '@') continue;
      if (c == '@') define(name_at(text, at), text.substr(0, at));
      is_in_quotes = text.substr(at + 1, 1) == "\"";
      imported += is_in_quotes ? "\"device." : "device.";
      at += is_in_quotes ? 1 : 0;
    }
    return imported;
  }

  // `before` ends in the type of the address. A function of the device's gets an address that the host cannot call.
  void define(std::string_view name, std::string_view before) {
    if (!defined_.emplace(name).second) return;
    const std::string space(ends_with(before, ") ") ? before.substr(before.rfind("addrspace(")) : "");
    const std::string value = value_of(name);
    definitions += "@\"device." + std::string(name) + "\" = private " + space + "constant ";
    definitions += (value.empty() ? "i8 0" : value) + "\n";
  }

  std::map<std::string_view, std::string_view> variables_;
  std::set<std::string> defined_;
};

}  // namespace

std::string with_values_of_constants(std::string_view host_module, const std::function<std::string()>& device_module) {
  const std::vector<Global> copies = used_copies(host_module);
  if (copies.empty()) return std::string(host_module);
  const std::string module = device_module();
  DeviceValues device(module);
  const std::size_t first = position_of(copies[0].head, host_module);
  std::size_t done = first;
  std::string rest;
  for (const Global& copy : copies) {
    const std::string value = device.value_of(copy.name);
    if (value.empty()) {
      throw Error("host code uses the device's constant " + std::string(copy.name) +
                  ", which the device pass does not " +
                  "define. Define it for both passes, or without __device__ and __constant__.");
    }
    const std::size_t line = position_of(copy.head, host_module);
    const std::size_t start = line + copy.head.find(constant_keyword) + constant_keyword.size();
    rest.append(host_module.substr(done, start - done)).append(value);
    done = line + copy.head.rfind(" undef, ") + std::string_view(" undef").size();
  }
  return std::string(host_module.substr(0, first)) + device.definitions + rest.append(host_module.substr(done));
}

}  // namespace hipwright
