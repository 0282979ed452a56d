// Finds the calls in a kernel's or a function's machine code.
#pragma once

#include <set>
#include <vector>

#include "formats/comgr.hpp"

namespace hipwright {

struct Calls {
  // The addresses of other code that it works out. Every direct call goes to one of them.
  std::set<std::uint32_t> targets;
  bool has_indirect = false;
};

// A quick look at the bytes, which spares most kernels the disassembler.
bool may_call(Bytes kernel, bool is_known_processor);

// `start` is the address of the first instruction, and `is_code` tells the addresses of code from those of data.
Calls find_calls(const std::vector<Instruction>& code, std::uint32_t start,
                 const std::function<bool(std::uint32_t)>& is_code);

}  // namespace hipwright
