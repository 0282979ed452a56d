#include "formats/archive.hpp"

#include <ar.h>

#include <cstddef>

#include "support/limits.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

std::uint32_t parse_field(std::string_view field, const char* what) {
  const auto number = parse_count(trim(field));
  if (!number) throw FileError(std::string("corrupt: an archive member has the ") + what + " " + excerpt(field));
  return *number;
}

std::string_view without_final_slash(std::string_view name) {
  return !name.empty() && name.back() == '/' ? name.substr(0, name.size() - 1) : name;
}

// "/12" is an offset in the table of long names. In a thin archive, "/12:34" is a member of the archive named there.
std::string_view long_name(std::string_view reference, Bytes long_names) {
  const std::uint32_t offset = parse_field(reference.substr(1, reference.find(':') - 1), "name offset");
  slice(long_names, offset, 1, "an archive member's name");
  const Bytes rest = long_names.substr(offset, limits::member_name_bytes);
  return without_final_slash(until_nul(rest.substr(0, rest.find('\n'))));
}

}  // namespace

bool is_archive(Bytes data) { return starts_with(data, ARMAG); }

bool is_thin_archive(Bytes data) { return starts_with(data, "!<thin>\n"); }

std::vector<NamedBytes> archive_members(Bytes data) {
  constexpr std::string_view name_in_data = "#1/";  // BSD's, followed by the name's length
  std::vector<NamedBytes> members;
  Bytes long_names;
  for (std::uint64_t offset = SARMAG; offset < data.size();) {
    const Bytes header = slice(data, offset, sizeof(ar_hdr), "an archive member's header");
    if (header.substr(offsetof(ar_hdr, ar_fmag)) != ARFMAG) {
      throw FileError("corrupt: no archive member starts at offset " + std::to_string(offset));
    }
    std::string_view name = trim(header.substr(0, sizeof(ar_hdr::ar_name)));
    const std::uint32_t size = parse_field(header.substr(offsetof(ar_hdr, ar_size), sizeof(ar_hdr::ar_size)), "size");
    const bool is_table = starts_with(name, "/") && !parse_count(name.substr(1, 1));
    const bool is_stored = is_table || !is_thin_archive(data);
    Bytes content = slice(data, offset + header.size(), is_stored ? size : 0, "an archive member");
    offset += header.size() + content.size() + content.size() % 2;

    if (name == "//") long_names = content;
    if (is_table) continue;
    if (starts_with(name, name_in_data)) {
      const std::uint32_t length = parse_field(name.substr(name_in_data.size()), "name length");
      name = until_nul(slice(content, 0, length, "an archive member's name"));
      content.remove_prefix(length);
    } else {
      name = starts_with(name, "/") ? long_name(name, long_names) : without_final_slash(name);
    }
    if (!starts_with(name, "__.SYMDEF")) members.push_back({std::string(name), content});
  }
  return members;
}

void require_shallow_archive(std::size_t depth) {
  if (depth >= limits::archive_depth) {
    throw FileError("archives are nested deeper than the limit of " + std::to_string(limits::archive_depth));
  }
}

}  // namespace hipwright
