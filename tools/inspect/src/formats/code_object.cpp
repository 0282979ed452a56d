#include "formats/code_object.hpp"

#include <elf.h>
#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "support/limits.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

using SymbolIndex = std::unordered_map<std::string_view, ElfSymbol>;

Metadata read_notes(const ElfFile& elf) {
  constexpr std::uint32_t messagepack_note = 32;
  Metadata metadata;
  bool found = false;
  for (const ElfNote& note : elf.notes()) {
    if (note.owner != "AMDGPU" || note.type != messagepack_note) continue;
    read_metadata(note.data, metadata);
    found = true;
  }
  if (!found) {
    throw FileError(
        "holds a code object without kernel metadata; it is corrupt, or older than code object "
        "version 3");
  }
  return metadata;
}

const ElfSymbol& find_symbol(const SymbolIndex& symbols, std::string_view name) {
  const auto found = symbols.find(name);
  if (found == symbols.end()) {
    throw FileError("corrupt: the metadata names the missing symbol " + excerpt(name));
  }
  return found->second;
}

void complete_figures(Figures& figures, std::string_view symbol) {
  // The format lets these be left out when they are zero.
  for (const Figure figure : {Figure::agprs, Figure::vgpr_spills, Figure::sgpr_spills}) {
    figures[figure] = figures[figure].value_or(0);
  }
  for (const FigureInfo& info : all_figures) {
    if (!info.metadata_key.empty() && !figures[info.figure]) {
      throw FileError(fmt::format("corrupt: the metadata of {} has no {}", excerpt(symbol), info.metadata_key));
    }
  }
}

CompiledKernel locate(const KernelMetadata& metadata, const SymbolIndex& symbols) {
  constexpr std::uint64_t program_resource_offset = 48;  // COMPUTE_PGM_RSRC1

  const std::string_view descriptor = metadata.descriptor_symbol;
  if (descriptor.size() > limits::symbol_bytes) {
    throw FileError(fmt::format("corrupt: the symbol {} is longer than the limit of {} bytes", excerpt(descriptor),
                                limits::symbol_bytes));
  }
  CompiledKernel kernel;
  kernel.symbol = descriptor.substr(0, descriptor.rfind(".kd"));
  if (kernel.symbol.empty()) throw FileError("corrupt: a kernel's metadata has no .symbol");
  kernel.metadata = metadata;
  complete_figures(kernel.metadata.figures, kernel.symbol);
  const ElfSymbol& entry = find_symbol(symbols, kernel.symbol);
  kernel.code = entry.data;
  kernel.address = entry.address;
  const std::uint64_t resources =
      Cursor(find_symbol(symbols, descriptor).data, program_resource_offset, "a kernel descriptor").u32();
  const auto field = [resources](unsigned first_bit, unsigned bits) {
    return static_cast<std::uint32_t>(resources >> first_bit) & ((1U << bits) - 1);
  };
  kernel.vgpr_blocks = field(0, 6) + 1;
  kernel.sgpr_blocks = field(6, 4) + 1;
  kernel.uses_workgroup_processor = field(29, 1) != 0;
  return kernel;
}

}  // namespace

CodeObject::CodeObject(Bytes image) : elf_(image) {
  const Metadata metadata = read_notes(elf_);
  target_ = metadata.target;
  SymbolIndex symbols;
  const std::vector<ElfSymbol> definitions = elf_.symbols();
  for (const ElfSymbol& symbol : definitions) symbols.emplace(symbol.name, symbol);
  kernels_.reserve(metadata.kernels.size());
  for (const KernelMetadata& kernel : metadata.kernels) kernels_.push_back(locate(kernel, symbols));

  const auto has_section = [this](std::uint32_t type) {
    return std::any_of(elf_.sections().begin(), elf_.sections().end(),
                       [type](const ElfSection& section) { return section.type == type; });
  };
  names_its_functions_ = has_section(SHT_SYMTAB) && has_section(SHT_DYNAMIC);
  if (!names_its_functions_) return;
  for (const ElfSymbol& symbol : definitions) {
    if (symbol.is_code) functions_.emplace(symbol.address, symbol);
  }
  for (const CompiledKernel& kernel : kernels_) functions_.erase(kernel.address);
}

bool CodeObject::holds_code_at(std::uint64_t address) const {
  return std::any_of(elf_.sections().begin(), elf_.sections().end(), [address](const ElfSection& section) {
    return section.is_code && address - section.address < section.data.size();
  });
}

std::optional<std::uint32_t> CodeObject::llvm_version() const {
  for (const ElfSection& section : elf_.sections()) {
    if (section.name != ".comment") continue;
    // The linker comes first: the device libraries may name the older clang that built them.
    for (const std::string_view tool : {"LLD ", "clang version "}) {
      const std::size_t found = section.data.find(tool);
      if (found == Bytes::npos) continue;
      const Bytes version = section.data.substr(found + tool.size());
      return parse_count(version.substr(0, version.find('.')));
    }
  }
  return std::nullopt;
}

std::string architecture_of(std::string_view target) {
  const std::size_t start = target.find("-gfx");
  if (start == std::string_view::npos ||
      target.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789:+-", start) != std::string_view::npos) {
    throw FileError("corrupt: a code object has the target " + excerpt(target));
  }
  return std::string(target.substr(start + 1));
}

}  // namespace hipwright
