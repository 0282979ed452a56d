// One AMDGPU ELF file: the machine code and the description of some kernels, for one GPU.
#pragma once

#include <string>
#include <vector>

#include "formats/elf.hpp"
#include "formats/metadata.hpp"

namespace hipwright {

struct CompiledKernel {
  std::string_view symbol;
  KernelMetadata metadata;
  Bytes code;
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

 private:
  ElfFile elf_;
  std::string_view target_;
  std::vector<CompiledKernel> kernels_;
};

// "gfx90a:xnack+" from "amdgcn-amd-amdhsa--gfx90a:xnack+".
std::string architecture_of(std::string_view target);

}  // namespace hipwright
