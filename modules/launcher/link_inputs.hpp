// Looks into the files that a link reads.
#pragma once

#include "text.hpp"

namespace hipwright {

bool is_shared_library(std::string_view path);

// The objects and libraries that a link's arguments name by their paths. Response files must be expanded already.
Words link_input_files(const Words& arguments);

// Tells whether a file holds one of the names, as it does for each symbol and library that it refers to.
bool mentions(const std::string& path, Choices names);

}  // namespace hipwright
