// Compares a source as it is preprocessed for the capability that we report, and for a later one that it is meant for.
#pragma once

#include "statements.hpp"

namespace hipwright {

// Work that only the later version does, and for which the older has nothing in its place.
struct Loss {
  const Function* function;  // in the older version, unless it is undefined there
  std::size_t line;
  bool is_undefined = false;
};

std::vector<Loss> lost_statements(const Preprocessed& older, const Preprocessed& later);

// The kernels that have an effect only in the later version.
std::vector<Loss> emptied_kernels(const Preprocessed& older, const Preprocessed& later);

}  // namespace hipwright
