// The little that the launcher does with the bytes of an object: 64-bit little-endian ELF, or COFF.
#pragma once

#include "text.hpp"

namespace hipwright {

// An object that is compiled for link-time optimisation is bitcode itself.
bool is_bitcode(std::string_view object);

// The modules of bitcode that an object holds, in whatever container.
std::vector<std::string_view> embedded_bitcode(std::string_view object);

// An entry of an offload bundle.
struct Bundled {
  std::string_view target;
  std::string_view contents;
};

// The entries of a bundle that is not compressed.
std::vector<Bundled> entries_of_bundle(std::string_view bundle);

// Gives new contents to the section that starts at this offset, and tells whether one does. Other bytes stay in place.
bool replace_section(std::string& object, std::size_t offset, std::string_view contents);

// Adds a suffix to each symbol that has one of the names, which are sorted. Throws Error for another format.
void rename_symbols(std::string& object, const std::vector<std::string_view>& names, const std::string& suffix);

}  // namespace hipwright
