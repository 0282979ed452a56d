// Finds the device code in any kind of built file.
#pragma once

#include "bundle.hpp"

namespace hipwright {

enum class ImageKind { code_object, bitcode, spirv, other };

ImageKind kind_of(Bytes image);

void visit_images(Bytes file, const ImageVisitor& visit);

}  // namespace hipwright
