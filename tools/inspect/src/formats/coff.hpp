// The section table of Windows objects, programs and DLLs.
#pragma once

#include <vector>

#include "support/bytes.hpp"

namespace hipwright {

bool is_coff(Bytes data);
std::vector<NamedBytes> coff_sections(Bytes data);

}  // namespace hipwright
