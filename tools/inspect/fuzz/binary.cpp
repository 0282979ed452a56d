// Any bytes, read as a built file: the containers, the metadata and the occupancy rule.
#include <cstdlib>

#include "formats/archive.hpp"
#include "formats/images.hpp"
#include "model/occupancy.hpp"

namespace hipwright {
namespace {

void read_image(const Image& image) {
  if (kind_of(image.data) != ImageKind::code_object) return;
  const CodeObject object(image.data);
  const std::string architecture = architecture_of(object.target());
  const auto llvm_version = object.llvm_version();
  for (const CompiledKernel& kernel : object.kernels()) {
    if (kernel.code.begin() < image.data.begin() || kernel.code.end() > image.data.end()) std::abort();
    const auto occupancy = occupancy_of(kernel, architecture, llvm_version);
    if (occupancy && (occupancy->waves < 1 || occupancy->waves > 20)) std::abort();
  }
}

}  // namespace
}  // namespace hipwright

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try {
    if (hipwright::is_thin_archive({data, size})) hipwright::archive_members({data, size});
    hipwright::visit_images({data, size}, hipwright::read_image);
  } catch (const hipwright::FileError&) {
    return 0;  // the one right way to fail
  }
  return 0;
}
