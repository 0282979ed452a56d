#include "model/kernel.hpp"

#include <algorithm>

#include "model/names.hpp"

namespace hipwright {

void sort_kernels(std::vector<Kernel>& kernels, std::string_view key) {
  const FigureInfo* info = find_figure(key);
  const bool by_architecture = key == "architecture";
  std::stable_sort(kernels.begin(), kernels.end(), [&](const Kernel& left, const Kernel& right) {
    if (info != nullptr) {
      const auto& first = left.figures[info->figure];
      const auto& second = right.figures[info->figure];
      if (first != second) return info->worse == Worse::lower ? first < second : first > second;
    }
    const bool architecture_decides = by_architecture && left.architecture != right.architecture;
    if (!architecture_decides && left.names != right.names) {
      const int order = without_return_type(left.name()).compare(without_return_type(right.name()));
      if (order != 0) return order < 0;
    }
    return left.architecture < right.architecture;
  });
}

}  // namespace hipwright
