// Static libraries in the GNU, BSD and Windows formats, and thin ones. libelf knows only the first.
#pragma once

#include <vector>

#include "support/bytes.hpp"

namespace hipwright {

bool is_archive(Bytes data);
bool is_thin_archive(Bytes data);

// The members, without the archive's own tables. Those of a thin archive have no data, and their names are paths
// from its folder.
std::vector<NamedBytes> archive_members(Bytes data);

// Archives may hold archives, and a thin one may list itself. `depth` counts those around this one.
void require_shallow_archive(std::size_t depth);

}  // namespace hipwright
