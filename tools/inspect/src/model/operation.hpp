// A line of disassembly, taken apart.
#pragma once

#include <vector>

#include "formats/comgr.hpp"

namespace hipwright {

struct Registers {
  std::uint32_t first = 0;
  std::uint32_t count = 0;  // zero for an operand that names none
};

// Refers to the instruction, which must outlive it.
class Operation {
 public:
  explicit Operation(const Instruction& instruction);

  // Whether the mnemonic starts with any of these.
  [[nodiscard]] bool is(std::initializer_list<std::string_view> prefixes) const;
  [[nodiscard]] bool moves_a_byte() const;
  [[nodiscard]] bool has(std::string_view word) const;

  // Operands and then modifiers, from 0. A word past the end is empty.
  [[nodiscard]] std::size_t size() const { return words_.size(); }
  [[nodiscard]] std::string_view word(std::size_t index) const;
  // Reads "s4", "v[2:5]" or "v1.l". The `file` is 's', 'v' or 'a'.
  [[nodiscard]] Registers registers(std::size_t index, char file) const;
  // Constants are cut to 32 bits, so that sums with negative ones wrap around.
  [[nodiscard]] std::optional<std::uint32_t> constant(std::size_t index) const;
  [[nodiscard]] std::uint32_t offset_modifier() const;

 private:
  std::string_view mnemonic_;
  std::vector<std::string_view> words_;
};

}  // namespace hipwright
