#include "formats/elf.hpp"

#include <gelf.h>

#include <algorithm>
#include <climits>

#include "support/text.hpp"

namespace hipwright {
namespace {

[[noreturn]] void fail_to_read(const char* what) {
  throw FileError(std::string("truncated or corrupt: cannot read ") + what + " (" + elf_errmsg(-1) + ")");
}

std::shared_ptr<Elf> open_memory(Bytes data) {
  elf_version(EV_CURRENT);
  // libelf takes a mutable pointer, but writes only when it is asked to update the file.
  return {elf_memory(const_cast<char*>(data.data()), data.size()), elf_end};
}

struct Definition {
  std::string_view name;
  std::size_t section;
  std::uint64_t offset;
  std::uint64_t size;
};

// Kernels written in assembly often declare no size; each then runs up to the next symbol.
void fill_in_sizes(std::vector<Definition>& definitions, const std::vector<ElfSection>& sections) {
  const auto has_size = [](const Definition& definition) { return definition.size != 0; };
  if (std::all_of(definitions.begin(), definitions.end(), has_size)) return;
  const auto is_before = [](const Definition& left, const Definition& right) {
    return std::pair(left.section, left.offset) < std::pair(right.section, right.offset);
  };
  std::sort(definitions.begin(), definitions.end(), is_before);
  for (Definition& definition : definitions) {
    if (has_size(definition)) continue;
    const auto next = std::upper_bound(definitions.begin(), definitions.end(), definition, is_before);
    const bool is_last = next == definitions.end() || next->section != definition.section;
    const std::uint64_t end = is_last ? sections[definition.section].data.size() : next->offset;
    definition.size = end - std::min(end, definition.offset);
  }
}

}  // namespace

bool is_elf(Bytes data) { return starts_with(data, ELFMAG); }

ElfFile::ElfFile(Bytes data) : elf_(open_memory(data)) {
  GElf_Ehdr header;
  if (gelf_getehdr(elf_.get(), &header) == nullptr) fail_to_read("the ELF header");
  if (header.e_shoff == 0) {
    throw FileError("has no section table; inspect the file as it was before that was stripped");
  }
  // libelf takes a file whose section table is cut off for one without sections.
  const std::uint64_t rows = std::max<std::uint64_t>(header.e_shnum, 1);
  slice(data, header.e_shoff, rows * header.e_shentsize, "the ELF section table");

  std::size_t count = 0;
  std::size_t names = 0;
  if (elf_getshdrnum(elf_.get(), &count) != 0 || elf_getshdrstrndx(elf_.get(), &names) != 0 || count == 0) {
    fail_to_read("the ELF section table");
  }
  sections_.resize(count);
  for (std::size_t index = 1; index < count; ++index) {
    GElf_Shdr row;
    if (gelf_getshdr(elf_getscn(elf_.get(), index), &row) == nullptr) fail_to_read("an ELF section");
    const char* name = elf_strptr(elf_.get(), names, row.sh_name);
    if (name == nullptr) fail_to_read("an ELF section's name");
    const Bytes content =
        row.sh_type == SHT_NOBITS ? Bytes{} : slice(data, row.sh_offset, row.sh_size, "an ELF section");
    sections_[index] = {name, content, row.sh_addr, row.sh_type, (row.sh_flags & SHF_EXECINSTR) != 0};
  }
}

std::vector<ElfNote> ElfFile::notes() const {
  std::vector<ElfNote> notes;
  for (std::size_t index = 0; index < sections_.size(); ++index) {
    if (sections_[index].type != SHT_NOTE) continue;
    Elf_Data* data = elf_getdata(elf_getscn(elf_.get(), index), nullptr);
    if (data == nullptr) fail_to_read("the ELF notes");
    const Bytes bytes(static_cast<const char*>(data->d_buf), data->d_size);
    for (std::size_t offset = 0; offset < bytes.size();) {
      GElf_Nhdr note;
      std::size_t owner = 0;
      std::size_t content = 0;
      offset = gelf_getnote(data, offset, &note, &owner, &content);
      if (offset == 0) throw FileError("truncated or corrupt: an ELF note overruns its section");
      notes.push_back(
          {until_nul(bytes.substr(owner, note.n_namesz)), note.n_type, bytes.substr(content, note.n_descsz)});
    }
  }
  return notes;
}

std::vector<ElfSymbol> ElfFile::symbols() const {
  const auto find_table = [this](std::uint32_t type) {
    return std::find_if(sections_.begin(), sections_.end(),
                        [type](const ElfSection& section) { return section.type == type; });
  };
  auto table = find_table(SHT_SYMTAB);
  if (table == sections_.end()) table = find_table(SHT_DYNSYM);
  if (table == sections_.end()) return {};

  Elf_Scn* section = elf_getscn(elf_.get(), static_cast<std::size_t>(table - sections_.begin()));
  Elf_Data* data = elf_getdata(section, nullptr);
  GElf_Shdr row;
  if (data == nullptr || gelf_getshdr(section, &row) == nullptr) fail_to_read("the ELF symbols");

  std::vector<Definition> definitions;
  GElf_Sym symbol;
  for (int index = 0; index < INT_MAX && gelf_getsym(data, index, &symbol) != nullptr; ++index) {
    const auto type = GELF_ST_TYPE(symbol.st_info);
    const std::size_t home = symbol.st_shndx;
    if ((type != STT_FUNC && type != STT_OBJECT) || home >= SHN_LORESERVE || home >= sections_.size() ||
        sections_[home].data.empty()) {
      continue;
    }
    const char* name = elf_strptr(elf_.get(), row.sh_link, symbol.st_name);
    if (name == nullptr) fail_to_read("an ELF symbol's name");
    definitions.push_back({name, home, symbol.st_value - sections_[home].address, symbol.st_size});
  }
  fill_in_sizes(definitions, sections_);

  std::vector<ElfSymbol> symbols;
  symbols.reserve(definitions.size());
  for (const auto& [name, home, offset, size] : definitions) {
    const ElfSection& place = sections_[home];
    symbols.push_back({name, slice(place.data, offset, size, "an ELF symbol"), place.address + offset, place.is_code});
  }
  return symbols;
}

}  // namespace hipwright
