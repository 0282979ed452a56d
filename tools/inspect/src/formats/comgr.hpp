// What the SDK's amd_comgr library does for us: demangling and disassembly.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "support/bytes.hpp"

namespace hipwright {

// Returns the symbol itself when it is not mangled, or is too long.
std::string demangle(std::string_view symbol);

// The target that a code object's ELF header names.
std::string target_in_header(Bytes code_object);

struct Instruction {
  std::uint64_t offset = 0;  // from the start of the kernel
  std::string text;
  std::optional<std::uint64_t> branch_target;
};

class Disassembler {
 public:
  explicit Disassembler(const std::string& architecture);
  Disassembler(const Disassembler&) = delete;
  Disassembler& operator=(const Disassembler&) = delete;
  ~Disassembler();

  // A word that is no instruction comes out as ".long 0x...".
  void run(Bytes code, const std::function<void(const Instruction&)>& visit) const;

 private:
  std::uint64_t handle_ = 0;
};

}  // namespace hipwright
