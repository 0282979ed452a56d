#include "cli/reader.hpp"

#include <filesystem>
#include <map>
#include <unordered_map>

#include "formats/archive.hpp"
#include "formats/images.hpp"
#include "model/callees.hpp"
#include "model/occupancy.hpp"
#include "support/files.hpp"
#include "support/terminal.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

// What a file turned out to hold.
struct Contents {
  std::set<ImageKind> kinds;
  bool has_kernels = false;

  [[nodiscard]] bool has(ImageKind kind) const { return kinds.count(kind) != 0; }
};

constexpr const char* about_bitcode =
    "LLVM bitcode, which has no registers yet. With -fgpu-rdc or -flto the machine code is "
    "made at the link, so inspect the linked program or shared library";
constexpr const char* about_spirv =
    "SPIR-V, which becomes machine code only when it is run. Build for a processor, such as "
    "gfx1100, to inspect its kernels";

// Why some of the file's kernels cannot be seen, or nothing.
std::string describe_hidden_kernels(const Contents& contents) {
  const std::string holds = contents.has_kernels ? "also holds " : "holds only ";
  if (contents.has(ImageKind::bitcode)) return holds + about_bitcode;
  if (contents.has(ImageKind::spirv)) return holds + about_spirv;
  return {};
}

class Reader {
 public:
  Reader(Selection& selection, const KernelVisitor& visit, HiddenKernels if_hidden)
      : selection_(selection), visit_(visit), if_hidden_(if_hidden) {}

  // The file is number `index` of `count`.
  Contents read_file(const std::string& path, std::size_t index, std::size_t count) {
    Contents contents;
    read_path(path, {path, static_cast<double>(index) / static_cast<double>(count), 1 / static_cast<double>(count)},
              contents);
    return contents;
  }

 private:
  struct KnownName {
    std::shared_ptr<const KernelName> names;
    bool is_selected;
  };

  // Where a file stands in the command's input.
  struct Place {
    const std::string& input;  // as the user named it
    double start;              // of its share of the progress
    double share;
    std::size_t depth = 0;  // of the thin archives that led to it
  };

  void read_thin_archive(const std::filesystem::path& path, Bytes data, const Place& place, Contents& contents) {
    require_shallow_archive(place.depth);
    const auto members = archive_members(data);
    const double share = place.share / static_cast<double>(members.size());
    double start = place.start;
    std::set<std::string_view> read;  // an archive that was added is listed once for each of its members
    for (const NamedBytes& member : members) {
      try {
        if (read.insert(member.name).second) {
          read_path(path.parent_path() / member.name, {place.input, start, share, place.depth + 1}, contents);
        }
      } catch (const FileError& error) {
        throw FileError("member " + excerpt(member.name) + ": " + error.what());
      }
      start += share;
    }
  }

  void read_path(const std::filesystem::path& path, const Place& place, Contents& contents) {
    const MappedFile file(path);
    if (is_thin_archive(file.data())) {
      read_thin_archive(path, file.data(), place, contents);
      return;
    }
    visit_images(file.data(), [&](const Image& image) {
      const ImageKind kind = kind_of(image.data);
      if (kind == ImageKind::other) {
        throw FileError("holds device code that is not an AMD GPU code object, bitcode or SPIR-V");
      }
      if (if_hidden_ == HiddenKernels::fail) refuse_hidden_kernels(kind);
      contents.kinds.insert(kind);
      if (kind != ImageKind::code_object) return;
      const double within_file =
          static_cast<double>(image.stored.data() - file.data().data()) / static_cast<double>(file.data().size());
      fraction_ = place.start + (place.share * within_file);
      if (read_code_object(image.data, place.input)) contents.has_kernels = true;
      file.release_pages();
    });
  }

  // Fails during the visit, so that the error names an archive's member.
  void refuse_hidden_kernels(ImageKind kind) {
    const std::string lead = "cannot be checked: it holds ";
    if (kind == ImageKind::bitcode) throw FileError(lead + about_bitcode);
    // SPIR-V is often built beside processors, and a check may be about those alone.
    if (kind == ImageKind::spirv && selection_.admit_architecture("amdgcnspirv")) {
      throw FileError(lead + about_spirv +
                      ". To check only the processors, give --arch 'gfx*', or ARCHITECTURES gfx* in CMake");
    }
  }

  // Returns whether it has kernels, selected or not.
  bool read_code_object(Bytes image, const std::string& path) {
    const CodeObject object(image);
    if (object.kernels().empty()) return false;
    const std::string architecture =
        architecture_of(object.target().empty() ? target_in_header(image) : std::string(object.target()));
    if (!selection_.admit_architecture(architecture)) return true;

    const auto llvm_version = object.llvm_version();
    Callees callees(object);
    for (const CompiledKernel& compiled : object.kernels()) {
      progress_.show(fraction_, path);
      const KnownName& known = look_up(compiled.symbol);
      if (!known.is_selected) continue;
      Kernel kernel;
      kernel.names = known.names;
      kernel.architecture = architecture;
      kernel.file = path;
      kernel.figures = compiled.metadata.figures;
      kernel.max_workgroup_size = compiled.metadata.max_workgroup_size;
      kernel.has_dynamic_stack = compiled.metadata.has_dynamic_stack;
      if (const auto occupancy = occupancy_of(compiled, architecture, llvm_version)) {
        kernel.figures[Figure::occupancy] = occupancy->waves;
        kernel.occupancy_limit = occupancy->limit;
      }
      callees.total_spills(compiled, kernel);
      visit_(std::move(kernel), compiled.code);
    }
    return true;
  }

  // A symbol recurs for every architecture, so it is demangled and matched once.
  const KnownName& look_up(std::string_view symbol) {
    const auto found = known_.find(symbol);
    if (found != known_.end()) return found->second;
    std::string name = printable(trim(demangle(without_build_suffix(symbol))));
    if (name.empty()) name = "\\x20";  // a label of blanks alone
    const auto names = std::make_shared<const KernelName>(KernelName{std::string(symbol), std::move(name)});
    return known_[names->symbol] = {names, selection_.admit_name(names)};
  }

  Selection& selection_;
  const KernelVisitor& visit_;
  HiddenKernels if_hidden_;
  std::unordered_map<std::string_view, KnownName> known_;
  Progress progress_;
  double fraction_ = 0;
};

void count_instructions_of(Kernel& kernel, Bytes code, const Disassembler& disassembler) {
  std::uint32_t all = 0;
  std::uint32_t vector = 0;
  disassembler.run(code, [&](const Instruction& instruction) {
    ++all;
    if (starts_with(instruction.text, "v_")) ++vector;
  });
  kernel.figures[Figure::instructions] = all;
  kernel.figures[Figure::vector_instructions] = vector;
}

}  // namespace

void visit_kernels(const std::vector<std::string>& files, Selection& selection, const KernelVisitor& visit,
                   HiddenKernels if_hidden) {
  std::vector<std::string> warnings;
  bool has_kernels = false;
  {
    Reader reader(selection, visit, if_hidden);  // its progress line goes before any message comes
    for (std::size_t index = 0; index < files.size(); ++index) {
      const std::string prefix = printable(files[index]) + ": ";
      try {
        const Contents contents = reader.read_file(files[index], index, files.size());
        const std::string hidden = describe_hidden_kernels(contents);
        if (!hidden.empty() && !contents.has_kernels) throw FileError(hidden);
        if (!hidden.empty()) warnings.push_back(prefix + hidden);
        if (!contents.has_kernels) {
          warnings.push_back(prefix + (contents.kinds.empty() ? "holds no device code for AMD GPUs"
                                                              : "holds device code, but no kernels"));
        }
        has_kernels = has_kernels || contents.has_kernels;
      } catch (const FileError& error) {
        throw FileError(prefix + error.what());
      }
    }
  }
  if (!has_kernels) {
    throw FileError(join(warnings, "\n") + ". Name a file that was compiled from HIP kernels");
  }
  for (const std::string& warning : warnings) print_warning(warning);
}

std::vector<Kernel> read_kernels(const std::vector<std::string>& files, Selection& selection, bool count_instructions,
                                 HiddenKernels if_hidden) {
  std::vector<Kernel> kernels;
  std::map<std::string, Disassembler> disassemblers;
  const auto collect = [&](Kernel kernel, Bytes code) {
    if (count_instructions) {
      const std::string& target = kernel.architecture;
      count_instructions_of(kernel, code, disassemblers.try_emplace(target, target).first->second);
    }
    kernels.push_back(std::move(kernel));
  };
  visit_kernels(files, selection, collect, if_hidden);
  return kernels;
}

}  // namespace hipwright
