#include "shifts.hpp"

namespace hipwright {
namespace {

// Takes a line such as `  %7 = lshr exact i32 %5, %6, !dbg !9`, and gives its replacement. Any other line gives
// nothing.
std::string clamped_shift(std::string_view line) {
  const std::size_t equals = line.find(" = ");
  if (!starts_with(line, "  %") || equals == std::string_view::npos ||
      !starts_with_one_of(line.substr(equals + 3), {"shl ", "lshr ", "ashr "})) {
    return "";
  }
  const std::size_t end = std::min(line.find(", !"), first_line(line).size());
  const std::size_t comma = line.rfind(", ", end - 1);
  if (comma == std::string_view::npos || comma < equals || comma + 2 >= end) return "";
  const std::string shift(line.substr(equals + 3, comma - equals - 3));
  const std::string amount(line.substr(comma + 2, end - comma - 2));
  const int width = std::atoi(after(shift, " i").c_str());
  const bool is_in_range = is_digit(amount[0]) && std::strtoull(amount.c_str(), nullptr, 10) < unsigned(width);
  // CUDA has no shifts of vectors, and an amount in brackets is an address.
  if (width == 0 || is_in_range || contains(shift, "<") || ends_with(amount, ")")) return "";

  const std::string type = "i" + std::to_string(width);
  const std::string result(line.substr(2, equals - 2));
  const bool is_quoted = result[1] == '"';
  const auto name = [&](const std::string& role) {
    return "%\"hipwright." + role + "." + result.substr(is_quoted ? 2 : 1) + (is_quoted ? "" : "\"");
  };
  const auto define = [&](const std::string& value, const std::string& instruction) {
    return "  " + value + " = " + instruction + std::string(first_line(line).substr(end)) + "\n";
  };
  const auto if_in_range = [&](const std::string& value, int otherwise) {
    return "select i1 " + name("fits") + ", " + type + " " + value + ", " + type + " " + std::to_string(otherwise);
  };
  const std::string test = define(name("fits"), "icmp ult " + type + " " + amount + ", " + std::to_string(width));
  if (starts_with(shift, "ashr")) {
    return test + define(name("amount"), if_in_range(amount, width - 1)) +
           define(result, shift + ", " + name("amount"));
  }
  return test + define(name("shifted"), shift + ", " + amount) + define(result, if_in_range(name("shifted"), 0));
}

}  // namespace

std::string clamp_shifts(std::string_view module) {
  std::string clamped;
  bool is_in_device_library = false;
  while (!module.empty()) {
    const std::string_view line = module.substr(0, std::min(module.find('\n'), module.size() - 1) + 1);
    module.remove_prefix(line.size());
    if (starts_with(line, "define ")) is_in_device_library = contains(line, " @__ocml") || contains(line, " @__ockl");
    const std::string replacement = is_in_device_library ? "" : clamped_shift(line);
    clamped += replacement.empty() ? line : replacement;
  }
  return clamped;
}

}  // namespace hipwright
