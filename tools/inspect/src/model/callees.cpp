#include "model/callees.hpp"

#include "model/names.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

constexpr std::string_view unreadable =
    "its machine code cannot be disassembled. Build hipwright-inspect with an SDK as new as the file's";
constexpr std::string_view unnamed =
    "it calls code that has no symbol. Inspect a code object that is linked and not stripped";
constexpr std::string_view elsewhere = "it calls through a pointer, and its code object holds no function";

}  // namespace

void Callees::total_spills(const CompiledKernel& compiled, Kernel& kernel) {
  auto& vgpr_total = kernel.figures[Figure::total_vgpr_spills].emplace(kernel.figures[Figure::vgpr_spills].value_or(0));
  auto& sgpr_total = kernel.figures[Figure::total_sgpr_spills].emplace(kernel.figures[Figure::sgpr_spills].value_or(0));
  const auto& functions = object_.functions();
  // A call that leaves the code object gives the kernel a stack.
  const bool has_stack = kernel.has_dynamic_stack || kernel.figures[Figure::scratch_bytes] > 0U;
  if (object_.names_its_functions() && functions.empty() && !has_stack) return;
  if (!may_call(compiled.code, /*is_known_processor=*/kernel.figures[Figure::occupancy].has_value())) return;

  const Body own = read(compiled.code, compiled.address, kernel);
  std::vector<const Body*> pending = {&own};
  std::set<std::uint64_t> reached;
  const auto reach = [&](const ElfSymbol& function) {
    if (!reached.insert(function.address).second) return;
    const Body& body = body_of(function, kernel);
    pending.push_back(&body);
    if (body.spills.vgprs == 0 && body.spills.sgprs == 0) return;
    vgpr_total += body.spills.vgprs;
    sgpr_total += body.spills.sgprs;
    kernel.spilling_callees.push_back(printable(demangle(without_build_suffix(function.name))));
  };

  while (!pending.empty()) {
    const Body& body = *pending.back();
    pending.pop_back();
    if (!body.is_readable) kernel.why_spills_are_unknown = unreadable;
    for (const std::uint32_t target : body.calls.targets) {
      if (const auto function = functions.find(target); function != functions.end()) {
        reach(function->second);
      } else {
        kernel.why_spills_are_unknown = unnamed;
      }
    }
    if (!body.calls.has_indirect) continue;
    // The compiler, too, allots the kernel's registers as if a pointer could lead to any function of the code object.
    if (functions.empty()) kernel.why_spills_are_unknown = object_.names_its_functions() ? elsewhere : unnamed;
    for (const auto& [address, function] : functions) reach(function);
  }
}

const Callees::Body& Callees::body_of(const ElfSymbol& function, const Kernel& kernel) {
  const auto [position, is_new] = bodies_.try_emplace(function.address);
  if (is_new) position->second = read(function.data, function.address, kernel);
  return position->second;
}

Callees::Body Callees::read(Bytes code, std::uint64_t address, const Kernel& kernel) {
  try {
    if (!disassembler_) disassembler_.emplace(kernel.architecture);
  } catch (const FileError&) {
    return {};  // the kernel's other figures need no disassembler
  }
  Body body;
  body.is_readable = true;
  std::vector<Instruction> instructions;
  disassembler_->run(code, [&](const Instruction& instruction) {
    if (starts_with(instruction.text, ".long")) body.is_readable = false;
    instructions.push_back(instruction);
  });
  const auto is_code = [this](std::uint32_t target) { return object_.holds_code_at(target); };
  body.calls = find_calls(instructions, static_cast<std::uint32_t>(address), is_code);
  body.spills = count_spills(instructions, kernel.figures[Figure::wavefront_size].value_or(0));
  return body;
}

}  // namespace hipwright
