// One AMDGPU ELF file: the machine code and the description of some kernels, for one GPU.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/elf.hpp"
#include "formats/metadata.hpp"

namespace hipwright {

struct CompiledKernel {
  std::string_view symbol;
  KernelMetadata metadata;
  Bytes code;
  std::uint64_t address = 0;
  // From the kernel descriptor, which is what the hardware obeys.
  std::uint32_t vgpr_blocks = 0;
  std::uint32_t sgpr_blocks = 0;
  bool uses_workgroup_processor = false;
};

class CodeObject {
 public:
  explicit CodeObject(Bytes image);

  // Empty where the metadata names none, as in version 3 and in much hand-written assembly.
  [[nodiscard]] std::string_view target() const { return target_; }
  // The major version of the LLVM that made it, if it says.
  [[nodiscard]] std::optional<std::uint32_t> llvm_version() const;
  [[nodiscard]] const std::vector<CompiledKernel>& kernels() const { return kernels_; }
  // False for one that is stripped, or not linked yet. It then lists no functions.
  [[nodiscard]] bool names_its_functions() const { return names_its_functions_; }
  // The code other than kernels, by address.
  [[nodiscard]] const std::map<std::uint64_t, ElfSymbol>& functions() const { return functions_; }
  [[nodiscard]] bool holds_code_at(std::uint64_t address) const;

 private:
  ElfFile elf_;
  std::string_view target_;
  std::vector<CompiledKernel> kernels_;
  bool names_its_functions_ = false;
  std::map<std::uint64_t, ElfSymbol> functions_;
};

// "gfx90a:xnack+" from "amdgcn-amd-amdhsa--gfx90a:xnack+".
std::string architecture_of(std::string_view target);

}  // namespace hipwright
