// The containers that clang keeps device code in: plain and compressed offload bundles, and the
// new driver's offload binaries.
#pragma once

#include <functional>

#include "support/bytes.hpp"

namespace hipwright {

// Also the prefix of the sections that hold one entry each in an -fgpu-rdc object.
constexpr Bytes bundle_magic = "__CLANG_OFFLOAD_BUNDLE__";

// The device code of one source file for one GPU. It is valid only during the visit.
struct Image {
  Bytes data;
  Bytes stored;  // where it is in the file, perhaps compressed
};

using ImageVisitor = std::function<void(const Image&)>;

bool is_bundle(Bytes data);

// Visits the images in a run of containers with zeros between them, as a linker leaves it.
void visit_bundles(Bytes data, const ImageVisitor& visit);

}  // namespace hipwright
