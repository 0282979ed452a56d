// Any bytes, read as a baseline. What is read must survive being written, and being updated.
#include "formats/baseline.hpp"

#include <cstdlib>

#include "model/names.hpp"
#include "support/error.hpp"

namespace hipwright {
namespace {

void check_round_trip(Baseline& baseline) {
  const std::string text = baseline.text();
  if (Baseline(text).text() != text) std::abort();

  const auto kernels = baseline.kernels();
  baseline.update(pair_up(kernels, kernels));
  if (baseline.kernels().size() != kernels.size()) std::abort();
  for (const Kernel& kernel : kernels) {
    if (!Pattern("*").matches(spellings_of(kernel.name(), ""))) std::abort();
  }
}

}  // namespace
}  // namespace hipwright

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  std::optional<hipwright::Baseline> baseline;
  try {
    baseline.emplace(std::string_view(data, size));
  } catch (const hipwright::FileError&) {
    return 0;  // the one right way to fail
  }
  hipwright::check_round_trip(*baseline);
  return 0;
}
