#include "formats/comgr.hpp"

#include <fmt/core.h>

#include <algorithm>

#if __has_include(<amd_comgr/amd_comgr.h>)
#include <amd_comgr/amd_comgr.h>
#else
#include <amd_comgr.h>
#endif

#include "support/limits.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

void require(amd_comgr_status_t status, const char* action) {
  if (status == AMD_COMGR_STATUS_SUCCESS) return;
  throw FileError(
      fmt::format("the amd_comgr library cannot {}; build hipwright-inspect with an SDK as new as the file's", action));
}

class Data {
 public:
  Data() = default;
  Data(amd_comgr_data_kind_t kind, Bytes content) {
    require(amd_comgr_create_data(kind, &handle_), "hold data");
    require(amd_comgr_set_data(handle_, content.size(), content.data()), "hold data");
  }
  Data(const Data&) = delete;
  Data& operator=(const Data&) = delete;
  ~Data() { amd_comgr_release_data(handle_); }

  amd_comgr_data_t& handle() { return handle_; }

  // `get` reports the size when it is given no buffer.
  template <typename Getter>
  std::string text(Getter get, const char* action) const {
    std::size_t size = 0;
    require(get(handle_, &size, nullptr), action);
    std::string content(size, '\0');
    require(get(handle_, &size, content.data()), action);
    return std::string(until_nul(content));
  }

 private:
  amd_comgr_data_t handle_{};
};

struct Decoding {
  Bytes code;
  Instruction instruction;
};

std::uint64_t read_code(std::uint64_t from, char* to, std::uint64_t size, void* decoding) {
  const Bytes code = static_cast<Decoding*>(decoding)->code;
  return from < code.size() ? code.copy(to, size, from) : 0;
}

void take_text(const char* text, void* decoding) { static_cast<Decoding*>(decoding)->instruction.text = trim(text); }

void take_branch_target(std::uint64_t address, void* decoding) {
  static_cast<Decoding*>(decoding)->instruction.branch_target = address;
}

}  // namespace

std::string demangle(std::string_view symbol) {
  // A kernel with C linkage that is called "f" must not be read as the type float.
  if (!starts_with(symbol, "_Z") || symbol.size() > limits::demangled_symbol_bytes) return std::string(symbol);
  Data mangled(AMD_COMGR_DATA_KIND_BYTES, symbol);
  Data demangled;
  require(amd_comgr_demangle_symbol_name(mangled.handle(), &demangled.handle()), "demangle");
  return demangled.text(amd_comgr_get_data, "demangle");
}

std::string target_in_header(Bytes code_object) {
  return Data(AMD_COMGR_DATA_KIND_EXECUTABLE, code_object)
      .text(amd_comgr_get_data_isa_name, "tell which GPU a code object is for");
}

Disassembler::Disassembler(const std::string& architecture) {
  const std::string target = "amdgcn-amd-amdhsa--" + architecture;
  amd_comgr_disassembly_info_t info{};
  require(amd_comgr_create_disassembly_info(target.c_str(), read_code, take_text, take_branch_target, &info),
          ("disassemble " + architecture).c_str());
  handle_ = info.handle;
}

Disassembler::~Disassembler() { amd_comgr_destroy_disassembly_info({handle_}); }

void Disassembler::run(Bytes code, const std::function<void(const Instruction&)>& visit) const {
  constexpr std::uint64_t word = 4;
  Decoding decoding{code, {}};
  Instruction& instruction = decoding.instruction;
  while (instruction.offset + word <= code.size()) {
    std::uint64_t size = 0;
    instruction.branch_target.reset();
    if (amd_comgr_disassemble_instruction({handle_}, instruction.offset, &decoding, &size) !=
        AMD_COMGR_STATUS_SUCCESS) {
      instruction.text = fmt::format(".long {:#010x}", Cursor(code, instruction.offset, "an instruction").u32());
      size = word;
    }
    visit(instruction);
    instruction.offset += std::max(size, word);
  }
}

}  // namespace hipwright
