#include "model/spills.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "model/operation.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

// The SGPRs of the calling convention.
constexpr std::uint32_t return_address = 30;
constexpr std::uint32_t stack_pointer = 32;
constexpr std::uint32_t frame_pointer = 33;

// The stack or frame pointer, and a distance from it.
using Place = std::pair<std::uint32_t, std::uint32_t>;

template <typename Key>
std::uint32_t count_where(const std::vector<Key>& keys, const std::set<Key>& set, bool is_member) {
  const auto counts = [&](const Key& key) { return (set.count(key) != 0) == is_member; };
  return static_cast<std::uint32_t>(std::count_if(keys.begin(), keys.end(), counts));
}

class Counter {
 public:
  explicit Counter(std::uint32_t wavefront_size) : lanes_(wavefront_size == 32 ? 32 : 64) {}

  void read(const Operation& operation) {
    if (operation.is({"v_writelane"})) {
      read_lane_write(operation);
    } else if (operation.is({"scratch_store", "scratch_load", "buffer_store", "buffer_load"})) {
      read_memory_access(operation);
    } else if (operation.is({"v_accvgpr_write"}) && !saves_lanes_ && operation.registers(1, 'v').count != 0) {
      written_agprs_.push_back(operation.registers(0, 'a').first);
    } else if (operation.is({"v_mfma", "v_smfmac"})) {
      read_matrix_operation(operation);
    }
    follow_execution_mask(operation);
    follow_frame_addresses(operation);
  }

  [[nodiscard]] Spills result() const {
    return {count_where(stored_, loaded_, true) + count_where(written_agprs_, matrix_agprs_, false), sgpr_spills_};
  }

 private:
  [[nodiscard]] std::optional<Place> place_in(Registers sgprs) const {
    if (sgprs.count != 1) return std::nullopt;
    if (sgprs.first == stack_pointer || sgprs.first == frame_pointer) return Place{sgprs.first, 0};
    const auto found = places_.find(sgprs.first);
    return found == places_.end() ? std::nullopt : std::optional(found->second);
  }

  // An SGPR is spilled to one lane of a VGPR.
  void read_lane_write(const Operation& operation) {
    const Registers source = operation.registers(1, 's');
    if (source.count != 0 && unsaved_return_address_.erase(source.first) != 0) return;
    if (place_in(source) != Place{frame_pointer, 0}) ++sgpr_spills_;
  }

  void read_memory_access(const Operation& operation) {
    const bool is_buffer = operation.is({"buffer"});
    const bool is_store = operation.is({"scratch_store", "buffer_store"});
    const bool is_volatile = operation.has("glc") || operation.has("sc1") || operation.has("scope:SCOPE_SYS");
    const std::size_t data = is_store && !is_buffer ? 1 : 0;
    const bool is_indexed = operation.word(1 - data) != "off";
    const auto base = place_in(operation.registers(is_buffer ? 3 : 2, 's'));
    if (!base || is_indexed || operation.moves_a_byte() || (is_store ? saves_lanes_ : is_volatile)) return;

    // A buffer's scalar offset counts the bytes of a whole wave.
    const std::uint32_t start = (is_buffer ? base->second / lanes_ : base->second) + operation.offset_modifier();
    const std::uint32_t words = operation.registers(data, 'v').count + operation.registers(data, 'a').count;
    for (std::uint32_t word = 0; word < words; ++word) {
      const Place slot{base->first, start + (4 * word)};
      if (is_store) {
        stored_.push_back(slot);
      } else {
        loaded_.insert(slot);
      }
    }
  }

  // The compiler spills only to accumulation registers that have no other use in the function.
  void read_matrix_operation(const Operation& operation) {
    for (std::size_t index = 0; index < operation.size(); ++index) {
      const Registers agprs = operation.registers(index, 'a');
      for (std::uint32_t step = 0; step < agprs.count; ++step) matrix_agprs_.insert(agprs.first + step);
    }
  }

  // A VGPR that is saved with all lanes switched on only makes room for SGPRs, which are counted as such.
  void follow_execution_mask(const Operation& operation) {
    if (operation.is({"s_or_saveexec", "s_xor_saveexec"})) {
      saves_lanes_ = operation.word(1) == "-1";
    } else if (starts_with(operation.word(0), "exec") && operation.word(1) != "-1") {
      saves_lanes_ = false;
    }
  }

  // A slot that is too far away for an instruction's own offset has its address worked out just before.
  void follow_frame_addresses(const Operation& operation) {
    const Registers target = operation.registers(0, 's');
    if (target.count == 0 || operation.is({"s_cmp", "s_bitcmp"})) return;
    auto place = place_in(operation.registers(1, 's'));
    std::optional<std::uint32_t> distance;
    if (operation.is({"s_mov_b32"})) {
      distance = 0;
    } else if (operation.is({"s_add_i32", "s_add_u32", "s_add_co_i32", "s_add_co_u32"})) {
      distance = operation.constant(2);
    } else if (operation.is({"s_addk"})) {
      place = place_in(target);
      distance = static_cast<std::uint32_t>(static_cast<std::int16_t>(operation.constant(1).value_or(0)));
    }
    places_.erase(places_.lower_bound(target.first), places_.lower_bound(target.first + target.count));
    if (place && distance) places_[target.first] = {place->first, place->second + *distance};
  }

  std::uint32_t lanes_;
  std::map<std::uint32_t, Place> places_;  // by the SGPR that holds the address
  bool saves_lanes_ = false;
  std::vector<Place> stored_;
  std::set<Place> loaded_;
  std::vector<std::uint32_t> written_agprs_;
  std::set<std::uint32_t> matrix_agprs_;
  std::set<std::uint32_t> unsaved_return_address_ = {return_address, return_address + 1};
  std::uint32_t sgpr_spills_ = 0;
};

}  // namespace

Spills count_spills(const std::vector<Instruction>& function, std::uint32_t wavefront_size) {
  Counter counter(wavefront_size);
  for (const Instruction& instruction : function) counter.read(Operation(instruction));
  return counter.result();
}

}  // namespace hipwright
