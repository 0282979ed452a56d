// Bounds on what a file may claim, so that a corrupt one fails at once. docs/inspector.md lists them.
#pragma once

#include <cstdint>

namespace hipwright::limits {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// ASan touches the shadow of every allocation, which would make large claims slow to fuzz.
constexpr std::uint64_t decompressed_bytes = std::uint64_t{1} << 20;
#else
constexpr std::uint64_t decompressed_bytes = std::uint64_t{1} << 32;
#endif
constexpr std::uint64_t bundle_entries = 4096;
constexpr std::uint64_t kernels_per_code_object = 1'000'000;
constexpr std::uint64_t archive_depth = 16;
constexpr std::uint64_t member_name_bytes = 4096;  // a longer name is cut
constexpr std::uint64_t metadata_depth = 32;
constexpr std::uint64_t symbol_bytes = std::uint64_t{1} << 20;
// The demangler recurses once for each level of a type, so a longer symbol could overflow the stack.
constexpr std::uint64_t demangled_symbol_bytes = std::uint64_t{1} << 15;

}  // namespace hipwright::limits
