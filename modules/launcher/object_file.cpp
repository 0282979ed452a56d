#include "object_file.hpp"

#include "error.hpp"

namespace hipwright {
namespace {

// The signature, and the header of the block that always comes first.
constexpr std::string_view bitcode_start("BC\xC0\xDE\x35\x14\0\0", 8);

[[noreturn]] void refuse_object() {
  throw Error(
      "the object is not in a format whose kernels the launcher can keep apart, which are 64-bit ELF and COFF. "
      "Give all sources of the link the same MATH, WAVEFRONT_SIZE and ARCHITECTURES.");
}

std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t width) {
  if (at > bytes.size() || width > bytes.size() - at) refuse_object();
  std::size_t number = 0;
  while (width > 0) number = number << 8U | static_cast<unsigned char>(bytes[at + --width]);
  return number;
}

void put_number(std::string& bytes, std::size_t at, std::size_t width, std::size_t number) {
  for (; width > 0; --width, number >>= 8U) bytes.at(at++) = static_cast<char>(number & 0xFFU);
}

enum class Format : unsigned char { elf, coff, big_coff };

Format format_of(std::string_view object) {
  constexpr std::size_t x86_64 = 0x8664, arm64 = 0xAA64, big_coff = 0xFFFF0000;
  if (starts_with(object, "\177ELF\2\1")) return Format::elf;
  if (number_at(object, 0, 4) == big_coff) return Format::big_coff;
  if (number_at(object, 0, 2) != x86_64 && number_at(object, 0, 2) != arm64) refuse_object();
  return Format::coff;
}

// A table of names that each end in a zero, which grows by the new ones.
struct NameTable {
  std::string text;
  const std::vector<std::string_view>& renamed;
  const std::string& suffix;

  std::string name_at(std::size_t at) const { return at < text.size() ? text.c_str() + at : ""; }

  // Gives the place of the new name, or 0 if the name stays.
  std::size_t rename(const std::string& name) {
    if (!std::binary_search(renamed.begin(), renamed.end(), std::string_view(name))) return 0;
    const std::size_t at = text.size();
    text += name + suffix + '\0';
    return at;
  }
};

// A section group is named by its symbol, so it follows. The longer table of names goes to the end of the file.
void rename_in_elf(std::string& object, NameTable names) {
  constexpr std::size_t section_size = 64, symbol_size = 24, symbol_table = 2;
  constexpr std::size_t type = 4, offset = 24, size = 32, link = 40;
  const std::size_t sections = number_at(object, 40, 8);
  std::size_t symbols = sections;
  while (number_at(object, symbols + type, 4) != symbol_table) symbols += section_size;
  const std::size_t strings = sections + number_at(object, symbols + link, 4) * section_size;
  names.text = object.substr(number_at(object, strings + offset, 8), number_at(object, strings + size, 8));

  const std::size_t first = number_at(object, symbols + offset, 8);
  for (std::size_t at = first; at < first + number_at(object, symbols + size, 8); at += symbol_size) {
    if (const std::size_t name = names.rename(names.name_at(number_at(object, at, 4)))) put_number(object, at, 4, name);
  }
  put_number(object, strings + offset, 8, object.size());
  put_number(object, strings + size, 8, names.text.size());
  object += names.text;
}

// The table of names ends the file, and starts with its own length. A short name stands in the symbol itself.
void rename_in_coff(std::string& object, NameTable names, bool is_big) {
  const std::size_t symbol_size = is_big ? 20 : 18;
  const std::size_t first = number_at(object, is_big ? 48 : 8, 4);
  const std::size_t strings = first + number_at(object, is_big ? 52 : 12, 4) * symbol_size;
  if (strings + number_at(object, strings, 4) != object.size()) refuse_object();
  names.text = object.substr(strings);

  for (std::size_t at = first; at < strings; at += symbol_size * (1 + number_at(object, at + symbol_size - 1, 1))) {
    const std::string in_place = object.substr(at, 8);
    const std::string old_name =
        in_place[0] == '\0' ? names.name_at(number_at(object, at + 4, 4)) : in_place.substr(0, in_place.find('\0'));
    if (const std::size_t name = names.rename(old_name)) {
      put_number(object, at, 4, 0);
      put_number(object, at + 4, 4, name);
    }
  }
  put_number(names.text, 0, 4, names.text.size());
  object.replace(strings, std::string::npos, names.text);
}

}  // namespace

bool is_bitcode(std::string_view object) { return starts_with(object, bitcode_start); }

// A module is a row of blocks that each give their length in words. Its table of names is the last.
std::vector<std::string_view> embedded_bitcode(std::string_view object) {
  constexpr std::size_t names_block = 23;
  std::vector<std::string_view> modules;
  for (std::size_t start = object.find(bitcode_start, 1); start != std::string_view::npos;
       start = object.find(bitcode_start, start + 1)) {
    for (std::size_t at = start + 4; at + 8 <= object.size() && number_at(object, at, 1) % 4 == 1;) {
      const std::size_t block = number_at(object, at, 2) / 4 % 256;
      at += 8 + 4 * number_at(object, at + 4, 4);
      if (block == names_block) {
        modules.push_back(object.substr(start, at - start));
        break;
      }
    }
  }
  return modules;
}

std::vector<Bundled> entries_of_bundle(std::string_view bundle) {
  constexpr std::string_view signature = "__CLANG_OFFLOAD_BUNDLE__";
  std::vector<Bundled> entries;
  if (!starts_with(bundle, signature)) return entries;
  std::size_t at = signature.size() + 8;
  while (entries.size() < number_at(bundle, signature.size(), 8)) {
    const std::string_view target = bundle.substr(at + 24, number_at(bundle, at + 16, 8));
    entries.push_back({target, bundle.substr(number_at(bundle, at, 8), number_at(bundle, at + 8, 8))});
    at += 24 + target.size();
  }
  return entries;
}

bool replace_section(std::string& object, std::size_t offset, std::string_view contents) {
  const Format format = format_of(object);
  const bool is_elf = format == Format::elf, is_big = format == Format::big_coff;
  const std::size_t first = is_elf ? number_at(object, 40, 8) : is_big ? 56 : 20;
  std::size_t count = is_elf ? number_at(object, 60, 2) : is_big ? number_at(object, 44, 4) : number_at(object, 2, 2);
  if (is_elf && count == 0) count = number_at(object, first + 32, 8);
  const std::size_t width = is_elf ? 8 : 4, offset_field = is_elf ? 24 : 20, size_field = is_elf ? 32 : 16;
  for (std::size_t at = first; count > 0; --count, at += is_elf ? 64 : 40) {
    // An empty section may start where the next does.
    if (number_at(object, at + offset_field, width) != offset || number_at(object, at + size_field, width) < 8)
      continue;
    object.resize((object.size() + 7) / 8 * 8);
    put_number(object, at + offset_field, width, object.size());
    put_number(object, at + size_field, width, contents.size());
    object += contents;
    return true;
  }
  return false;
}

void rename_symbols(std::string& object, const std::vector<std::string_view>& names, const std::string& suffix) {
  const Format format = format_of(object);
  if (format == Format::elf) {
    rename_in_elf(object, {"", names, suffix});
  } else {
    rename_in_coff(object, {"", names, suffix}, format == Format::big_coff);
  }
}

}  // namespace hipwright
