#include "formats/images.hpp"

#include <elf.h>

#include "formats/archive.hpp"
#include "formats/coff.hpp"
#include "formats/elf.hpp"
#include "support/text.hpp"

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

bool visit_object(Bytes data, const ImageVisitor& visit, std::size_t depth);

// An archive may hold any file, and most that are no objects have no kernels either. The others must not pass unread.
void refuse_unread_device_code(Bytes member) {
  if (is_thin_archive(member)) {
    throw FileError("is a thin archive, whose paths mean nothing inside another archive; name it as a file");
  }
  for (const Bytes sign : {bundle_magic, Bytes(".hip_fat"), Bytes("__hip_fatbin"), Bytes(".llvm.offloading")}) {
    if (member.find(sign) != Bytes::npos) {
      throw FileError("seems to hold device code, in a format that cannot be read; name the object files");
    }
  }
}

void visit_archive(Bytes data, const ImageVisitor& visit, std::size_t depth) {
  require_shallow_archive(depth);
  for (const NamedBytes& member : archive_members(data)) {
    try {
      if (!visit_object(member.data, visit, depth + 1)) refuse_unread_device_code(member.data);
    } catch (const FileError& error) {
      throw FileError("member " + excerpt(member.name) + ": " + error.what());
    }
  }
}

// Returns false when the data is in no known format. `depth` counts the archives around it.
bool visit_object(Bytes data, const ImageVisitor& visit, std::size_t depth) {
  if (is_archive(data)) {
    visit_archive(data, visit, depth);
  } else if (kind_of(data) != ImageKind::other) {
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
  if (!visit_object(file, visit, 0)) {
    throw FileError("is not an object file, library, program, code object or offload bundle");
  }
}

}  // namespace hipwright
