#include "images.hpp"

#include <elf.h>

#include "coff.hpp"
#include "elf.hpp"
#include "text.hpp"

namespace hipwright {
namespace {

void visit_section(std::string_view name, Bytes data, const ImageVisitor& visit) {
  // A PE file cuts section names to eight letters.
  if (name == ".hip_fatbin" || name == ".hip_fat" || name == ".llvm.offloading") {
    visit_bundles(data, visit);
  } else if (starts_with(name, bundle_magic) && !starts_with(name.substr(bundle_magic.size()), "host-")) {
    visit({data, data});
  }
}

void visit_host_elf(Bytes data, const ImageVisitor& visit) {
  const ElfFile elf(data);
  for (const ElfSection& section : elf.sections()) {
    if (section.name == ".hip_fatbin" && section.type == SHT_NOBITS) {
      throw FileError(
          "its device code was moved out, as in a debug-symbol file or a library that uses .kpack "
          "files; inspect the file that the linker wrote");
    }
    visit_section(section.name, section.data, visit);
  }
}

// Returns false when the data is in no known format.
bool visit_object(Bytes data, const ImageVisitor& visit) {
  if (kind_of(data) != ImageKind::other) {
    visit({data, data});
  } else if (is_bundle(data)) {
    visit_bundles(data, visit);
  } else if (is_elf(data)) {
    visit_host_elf(data, visit);
  } else if (is_coff(data)) {
    for (const NamedBytes& section : coff_sections(data)) {
      visit_section(section.name, section.data, visit);
    }
  } else {
    return false;
  }
  return true;
}

}  // namespace

ImageKind kind_of(Bytes image) {
  if (is_elf(image)) {
    const bool is_amdgpu = Cursor(image, offsetof(Elf64_Ehdr, e_machine), "the ELF header").u16() == EM_AMDGPU;
    return is_amdgpu ? ImageKind::code_object : ImageKind::other;
  }
  if (starts_with(image, "BC\xC0\xDE")) return ImageKind::bitcode;
  if (starts_with(image, "\x03\x02\x23\x07")) return ImageKind::spirv;
  return ImageKind::other;
}

void visit_images(Bytes file, const ImageVisitor& visit) {
  if (file.empty()) throw FileError("is empty; build it again");
  if (starts_with(file, "!<thin>\n")) {
    throw FileError("is a thin archive, which only lists its members; name the object files");
  }
  if (is_archive(file)) {
    for (const NamedBytes& member : archive_members(file)) {
      try {
        visit_object(member.data, visit);
      } catch (const FileError& error) {
        throw FileError("member " + excerpt(member.name) + ": " + error.what());
      }
    }
  } else if (!visit_object(file, visit)) {
    throw FileError("is not an object file, library, program, code object or offload bundle");
  }
}

}  // namespace hipwright
