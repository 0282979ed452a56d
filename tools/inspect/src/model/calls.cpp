#include "model/calls.hpp"

#include <algorithm>
#include <bitset>
#include <map>

#include "model/operation.hpp"

namespace hipwright {
namespace {

constexpr std::uint32_t word_bytes = 4;
constexpr std::string_view return_address_pair = "s[30:31]";

// The SGPRs that surely hold the low half of a target.
using Known = std::bitset<128>;

bool is_known(const Known& known, Registers sgprs) {
  return sgprs.count != 0 && sgprs.first < known.size() && known[sgprs.first];
}

bool is_jump(const Operation& operation) { return operation.is({"s_setpc", "s_set_pc"}); }

// A call takes its target from registers that may have been set long before, so this follows every path to it.
class CallFinder {
 public:
  CallFinder(const std::vector<Instruction>& code, std::uint32_t start,
             const std::function<bool(std::uint32_t)>& is_code)
      : code_(code), operations_(code.begin(), code.end()), known_before_(code.size()) {
    find_addresses(start, is_code);
    reach(0, Known());
    while (!pending_.empty()) step(pending_.extract(pending_.begin()).value());
  }

  [[nodiscard]] const Calls& calls() const { return calls_; }

 private:
  [[nodiscard]] std::size_t index_at(std::uint64_t offset) const {
    const auto is_before = [offset](const Instruction& instruction) { return instruction.offset < offset; };
    return static_cast<std::size_t>(std::partition_point(code_.begin(), code_.end(), is_before) - code_.begin());
  }

  // An address is the program counter and then a constant that is added to it.
  void find_addresses(std::uint32_t start, const std::function<bool(std::uint32_t)>& is_code) {
    std::map<std::uint32_t, std::uint32_t> counters;  // by SGPR
    for (std::size_t index = 0; index < code_.size(); ++index) {
      const Operation& operation = operations_[index];
      if (operation.is({"s_getpc", "s_get_pc"})) {
        counters[operation.registers(0, 's').first] = static_cast<std::uint32_t>(code_[index].offset) + word_bytes;
      }
      const Registers source = operation.registers(1, 's');
      if (!operation.is({"s_add_"}) || source.count == 0) continue;
      const auto counter = counters.extract(source.first);
      const auto distance = operation.constant(2);
      if (counter.empty() || !distance) continue;
      const std::uint32_t offset = counter.mapped() + *distance;
      if (offset <= code_.back().offset) {
        own_addresses_[index] = index_at(offset);
      } else if (is_code(start + offset)) {
        calls_.targets.insert(start + offset);
      } else {
        continue;
      }
      makes_target_.insert(index);
    }
  }

  void reach(std::size_t index, const Known& known) {
    if (index >= code_.size()) return;
    auto& before = known_before_[index];
    const Known on_every_path = before.value_or(known) & known;
    if (before == on_every_path) return;
    before = on_every_path;
    pending_.insert(index);
  }

  void step(std::size_t index) {
    const Operation& operation = operations_[index];
    Known known = known_before_[index].value_or(Known());
    if (operation.is({"s_swappc", "s_swap_pc"})) {
      calls_.has_indirect |= !is_known(known, operation.registers(1, 's'));
    } else if (is_jump(operation) && operation.word(0) != return_address_pair) {
      calls_.has_indirect |= !is_known(known, operation.registers(0, 's'));
    } else if (operation.is({"s_call"})) {
      calls_.has_indirect = true;
    }

    const bool is_copy = operation.is({"s_mov_b"}) && is_known(known, operation.registers(1, 's'));
    const Registers written = operation.registers(0, 's');
    for (std::size_t sgpr = written.first; sgpr < std::min<std::size_t>(written.first + written.count, known.size());
         ++sgpr) {
      known[sgpr] = sgpr == written.first && (is_copy || makes_target_.count(index) != 0);
    }

    if (const auto& target = code_[index].branch_target) reach(index_at(*target), known);
    // A branch that is too long for its instruction is a jump to an address in the function itself.
    if (const auto own = own_addresses_.find(index); own != own_addresses_.end() && own->second != 0) {
      reach(own->second, known);
    }
    if (const auto distance = operation.constant(0);
        distance && operation.is({"s_add_pc"}) && index + 1 < code_.size()) {
      reach(index_at(static_cast<std::uint32_t>(code_[index + 1].offset) + *distance), known);
    }
    if (!is_jump(operation) && !operation.is({"s_branch", "s_endpgm", "s_add_pc"})) reach(index + 1, known);
  }

  const std::vector<Instruction>& code_;
  std::vector<Operation> operations_;
  // These name instructions by their index.
  std::set<std::size_t> makes_target_;
  std::map<std::size_t, std::size_t> own_addresses_;
  std::vector<std::optional<Known>> known_before_;
  std::set<std::size_t> pending_;
  Calls calls_;
};

}  // namespace

bool may_call(Bytes kernel, bool is_known_processor) {
  // On every processor, this is the upper half of a scalar instruction with one source that writes the return address.
  constexpr Bytes writes_return_address = "\x9E\xBE";
  // s_swappc on gfx8 and gfx9, on gfx7 and gfx10, and from gfx11.
  constexpr Bytes call_opcodes = "\x1E\x21\x49";
  for (std::size_t offset = 0; offset + word_bytes <= kernel.size(); offset += word_bytes) {
    if (kernel.substr(offset + 2, 2) != writes_return_address) continue;
    if (!is_known_processor || call_opcodes.find(kernel[offset + 1]) != Bytes::npos) return true;
  }
  return false;
}

Calls find_calls(const std::vector<Instruction>& code, std::uint32_t start,
                 const std::function<bool(std::uint32_t)>& is_code) {
  return CallFinder(code, start, is_code).calls();
}

}  // namespace hipwright
