// ELF files, through libelf.
#pragma once

#include <memory>
#include <vector>

#include "support/bytes.hpp"

struct Elf;

namespace hipwright {

struct ElfSection {
  std::string_view name;
  Bytes data;  // empty for a section that takes no room in the file
  std::uint64_t address = 0;
  std::uint32_t type = 0;
  bool is_code = false;
};

struct ElfNote {
  std::string_view owner;
  std::uint32_t type = 0;
  Bytes data;
};

struct ElfSymbol {
  std::string_view name;
  Bytes data;
  std::uint64_t address = 0;
  bool is_code = false;
};

// The views that this class returns are valid while it and the file's data live.
class ElfFile {
 public:
  explicit ElfFile(Bytes data);

  [[nodiscard]] const std::vector<ElfSection>& sections() const { return sections_; }
  [[nodiscard]] std::vector<ElfNote> notes() const;
  // The functions and variables that the file defines.
  [[nodiscard]] std::vector<ElfSymbol> symbols() const;

 private:
  std::shared_ptr<Elf> elf_;
  std::vector<ElfSection> sections_;
};

bool is_elf(Bytes data);

}  // namespace hipwright
