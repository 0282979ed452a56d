// Reads the text of an asm statement as PTX, without knowing any instruction.
#pragma once

#include "../text.hpp"

namespace hipwright {

// Each is a number, one sign, or a word with its dots, such as `ld.shared::cta.u32`, `%1` or `%tid.x`.
Words ptx_tokens(std::string_view text);

// Tells PTX from the assembly of a CPU or of an AMD GPU.
bool looks_like_ptx(std::string_view text);

// An instruction, a directive, a brace or a label, whose name ends in a colon.
struct PtxLine {
  std::string name;
  Words guard;  // what follows an @
  std::vector<Words> operands;
};

std::vector<PtxLine> ptx_lines(std::string_view text);

// Divides at each separator that stands in no brackets.
std::vector<Words> divide_tokens(const Words& tokens, std::string_view separator);

// As `u32`, `bf16x2` or `pred`.
bool is_ptx_type(std::string_view word);

}  // namespace hipwright
