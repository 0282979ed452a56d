// The meanings of PTX's instructions, from include/hipwright/cuda/detail/ptx/instructions.table, which describes its
// rows.
#pragma once

#include <map>

#include "../text.hpp"

namespace hipwright {

struct PtxMeaning {
  Words operands;           // the type of each
  bool has_result = false;  // which goes to the first operand
  std::string flush;        // the function that each operand and the result pass through, if any
  std::string expression;   // in C++, or the reason for a refusal
  bool is_refusal = false;
};

class PtxTable {
 public:
  explicit PtxTable(std::string_view text);

  // Of an instruction with its modifiers, or of a special register: one for each row that fits, in order.
  std::vector<PtxMeaning> meanings_of(const std::string& name) const;

 private:
  // The words of a class, each with its spelling in C++. An empty word stands for a modifier that is left out.
  using Spellings = std::map<std::string, std::string>;

  bool match(const Words& form, const Words& name, Spellings& variables) const;

  std::map<std::string, Spellings> classes_;
  std::multimap<std::string, Words> rows_;  // by opcode
};

}  // namespace hipwright
