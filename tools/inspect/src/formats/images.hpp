// Finds the device code in any kind of built file.
#pragma once

#include "formats/bundle.hpp"

namespace hipwright {

enum class ImageKind { code_object, bitcode, spirv, other };

ImageKind kind_of(Bytes image);

// A thin archive is not for this function: its members are other files.
void visit_images(Bytes file, const ImageVisitor& visit);

}  // namespace hipwright
