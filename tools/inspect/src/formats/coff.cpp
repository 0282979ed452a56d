#include "formats/coff.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace hipwright {
namespace {

using namespace std::string_view_literals;

constexpr Bytes image_magic = "MZ";
constexpr Bytes x86_64_magic = "\x64\x86";
constexpr Bytes arm64_magic = "\x64\xAA";
constexpr Bytes big_object_magic = "\0\0\xFF\xFF\x02\0"sv;

struct Layout {
  std::uint64_t section_table = 0;
  std::uint64_t section_count = 0;
  Bytes strings;
};

// It follows the symbols, ends an object file, and starts with its own size.
Bytes string_table(Bytes data, std::uint64_t symbol_table, std::uint64_t symbol_bytes) {
  if (symbol_table == 0) return {};
  const std::uint64_t start = symbol_table + symbol_bytes;
  constexpr const char* what = "the COFF string table";
  return slice(data, start, Cursor(data, start, what).u32(), what);
}

Layout read_big_object_header(Bytes data) {
  constexpr std::uint64_t counts_offset = 44;
  constexpr std::uint64_t symbol_size = 20;
  Cursor header(data, counts_offset, "the COFF header");
  const std::uint64_t sections = header.u32();
  const std::uint64_t symbol_table = header.u32();
  const std::uint64_t symbols = header.u32();
  return {header.offset(), sections, string_table(data, symbol_table, symbols * symbol_size)};
}

Layout read_header(Bytes data, std::uint64_t offset) {
  constexpr std::uint64_t symbol_size = 18;
  Cursor header(data, offset, "the COFF header");
  header.u16();  // machine
  const std::uint64_t sections = header.u16();
  header.u32();  // time stamp
  const std::uint64_t symbol_table = header.u32();
  const std::uint64_t symbols = header.u32();
  const std::uint64_t optional_header_size = header.u16();
  header.u16();  // flags
  return {header.offset() + optional_header_size, sections, string_table(data, symbol_table, symbols * symbol_size)};
}

Layout read_layout(Bytes data) {
  if (starts_with(data, big_object_magic)) return read_big_object_header(data);
  if (!starts_with(data, image_magic)) return read_header(data, 0);
  constexpr std::uint64_t signature_pointer = 0x3C;
  Cursor signature(data, Cursor(data, signature_pointer, "the PE header").u32(), "the PE header");
  if (signature.take(4) != "PE\0\0"sv) throw FileError("corrupt: the PE signature is missing");
  return read_header(data, signature.offset());
}

// A name of more than eight letters is stored as "/" and its offset in the string table.
Bytes full_name(Bytes name, Bytes strings) {
  const auto offset = starts_with(name, "/") ? parse_count(name.substr(1)) : std::nullopt;
  if (!offset) return name;
  constexpr std::size_t longest = 256;
  slice(strings, *offset, 1, "a COFF section's name");
  return until_nul(strings.substr(*offset, longest));
}

}  // namespace

bool is_coff(Bytes data) {
  return starts_with(data, image_magic) || starts_with(data, x86_64_magic) || starts_with(data, arm64_magic) ||
         starts_with(data, big_object_magic);
}

std::vector<NamedBytes> coff_sections(Bytes data) {
  const Layout layout = read_layout(data);
  std::vector<NamedBytes> sections;
  Cursor row(data, layout.section_table, "the COFF section table");
  for (std::uint64_t index = 0; index < layout.section_count; ++index) {
    const Bytes name = full_name(until_nul(row.take(8)), layout.strings);
    const std::uint64_t loaded_size = row.u32();
    row.u32();  // address
    std::uint64_t size = row.u32();
    const std::uint64_t offset = row.u32();
    row.take(16);  // relocations, line numbers and flags
    // A linker rounds the stored size up; only objects leave the loaded size at zero.
    if (loaded_size != 0) size = std::min(size, loaded_size);
    if (offset != 0) {
      sections.push_back({std::string(name), slice(data, offset, size, "a COFF section")});
    }
  }
  return sections;
}

}  // namespace hipwright
