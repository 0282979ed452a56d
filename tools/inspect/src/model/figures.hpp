// The numbers that describe a kernel. Every command reads this table.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hipwright {

enum class Figure : std::uint8_t {
  vgprs,
  agprs,
  sgprs,
  vgpr_spills,
  sgpr_spills,
  total_vgpr_spills,
  total_sgpr_spills,
  scratch_bytes,
  lds_bytes,
  wavefront_size,
  occupancy,
  instructions,
  vector_instructions,
};

enum class Worse : std::uint8_t { higher, lower, neither };

struct FigureInfo {
  Figure figure;
  std::string_view key;  // in JSON, baselines and options
  std::string_view heading;
  std::string_view metadata_key;  // empty for a figure that is worked out here
  Worse worse;
  bool in_budgets;
};

// clang-format off
constexpr std::array<FigureInfo, 13> all_figures = {{
  {Figure::vgprs,               "vgprs",               "VGPR",    ".vgpr_count",                 Worse::higher,  true},
  {Figure::agprs,               "agprs",               "AGPR",    ".agpr_count",                 Worse::higher,  true},
  {Figure::sgprs,               "sgprs",               "SGPR",    ".sgpr_count",                 Worse::higher,  true},
  {Figure::vgpr_spills,         "vgpr_spills",         "VSpill",  ".vgpr_spill_count",           Worse::higher,  true},
  {Figure::sgpr_spills,         "sgpr_spills",         "SSpill",  ".sgpr_spill_count",           Worse::higher,  true},
  {Figure::total_vgpr_spills,   "total_vgpr_spills",   "VTotal",  "",                            Worse::higher,  false},
  {Figure::total_sgpr_spills,   "total_sgpr_spills",   "STotal",  "",                            Worse::higher,  false},
  {Figure::scratch_bytes,       "scratch_bytes",       "Scratch", ".private_segment_fixed_size", Worse::higher,  true},
  {Figure::lds_bytes,           "lds_bytes",           "LDS",     ".group_segment_fixed_size",   Worse::higher,  true},
  {Figure::wavefront_size,      "wavefront_size",      "Wave",    ".wavefront_size",             Worse::neither, false},
  {Figure::occupancy,           "occupancy",           "Occ",     "",                            Worse::lower,   true},
  {Figure::instructions,        "instructions",        "Instr",   "",                            Worse::higher,  false},
  {Figure::vector_instructions, "vector_instructions", "VInstr",  "",                            Worse::higher,  false},
}};
// clang-format on

constexpr const FigureInfo& info_of(Figure figure) { return all_figures[static_cast<std::size_t>(figure)]; }

constexpr const FigureInfo* find_figure(std::string_view key) {
  for (const FigureInfo& info : all_figures) {
    if (info.key == key) return &info;
  }
  return nullptr;
}

// The compiler records spills only for a kernel's own body. Its other figures allow for the functions that it calls.
constexpr Figure with_callees(Figure figure) {
  if (figure == Figure::vgpr_spills) return Figure::total_vgpr_spills;
  return figure == Figure::sgpr_spills ? Figure::total_sgpr_spills : figure;
}

constexpr bool is_spill_total(Figure figure) {
  return figure == Figure::total_vgpr_spills || figure == Figure::total_sgpr_spills;
}

constexpr bool is_worse(const FigureInfo& info, std::uint64_t value, std::uint64_t than) {
  return (info.worse == Worse::higher && value > than) || (info.worse == Worse::lower && value < than);
}

// A value for each figure. One is absent where it is unknown, not measured or not limited.
class Figures {
 public:
  using Value = std::optional<std::uint32_t>;

  Value& operator[](Figure figure) { return values_[static_cast<std::size_t>(figure)]; }
  const Value& operator[](Figure figure) const { return values_[static_cast<std::size_t>(figure)]; }
  bool operator==(const Figures& other) const { return values_ == other.values_; }

 private:
  std::array<Value, all_figures.size()> values_;
};

}  // namespace hipwright
