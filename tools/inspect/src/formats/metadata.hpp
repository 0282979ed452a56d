// The MessagePack note in which the compiler describes a code object's kernels.
#pragma once

#include <vector>

#include "model/figures.hpp"
#include "support/bytes.hpp"

namespace hipwright {

struct KernelMetadata {
  std::string_view descriptor_symbol;  // the kernel's symbol and ".kd"
  Figures figures;
  std::uint32_t max_workgroup_size = 0;
  bool has_fixed_workgroup_size = false;
  bool has_dynamic_stack = false;
};

struct Metadata {
  std::string_view target;  // such as "amdgcn-amd-amdhsa--gfx90a:xnack+"; may be absent
  std::vector<KernelMetadata> kernels;
};

// Adds to `metadata`, since a code object has a note for each object that was linked into it.
void read_metadata(Bytes note, Metadata& metadata);

}  // namespace hipwright
