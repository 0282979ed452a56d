// A kernel as the commands see it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/figures.hpp"

namespace hipwright {

struct KernelName {
  std::string symbol;
  std::string demangled;
};

struct Kernel {
  std::shared_ptr<const KernelName> names;  // shared by its copies for other GPUs
  std::string architecture;
  std::string_view file;
  Figures figures;
  std::string_view occupancy_limit;
  std::uint32_t max_workgroup_size = 0;
  bool has_dynamic_stack = false;
  std::vector<std::string> spilling_callees;  // whose spills are part of the totals
  std::string_view why_spills_are_unknown;    // if they are, the totals are only lower bounds

  [[nodiscard]] const std::string& name() const { return names->demangled; }
  [[nodiscard]] bool spills() const {
    return figures[Figure::total_vgpr_spills] > 0U || figures[Figure::total_sgpr_spills] > 0U;
  }
};

// Orders by "name", "architecture", or a figure's key with the worst first.
void sort_kernels(std::vector<Kernel>& kernels, std::string_view key);

}  // namespace hipwright
