// Turns files into the selected kernels.
#pragma once

#include "formats/comgr.hpp"
#include "model/selection.hpp"

namespace hipwright {

// The machine code is valid only during the visit.
using KernelVisitor = std::function<void(Kernel kernel, Bytes code)>;

// What becomes of bitcode or SPIR-V in a file that also has machine code.
enum class HiddenKernels : std::uint8_t { warn, fail };

// Fails on a file that cannot be read, and when none has a kernel. The kernels refer to `files`.
void visit_kernels(const std::vector<std::string>& files, Selection& selection, const KernelVisitor& visit,
                   HiddenKernels if_hidden = HiddenKernels::warn);

std::vector<Kernel> read_kernels(const std::vector<std::string>& files, Selection& selection, bool count_instructions,
                                 HiddenKernels if_hidden = HiddenKernels::warn);

}  // namespace hipwright
