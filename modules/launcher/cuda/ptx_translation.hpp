// Translates the PTX of a source's asm statements to C++, which uses include/hipwright/cuda/detail/ptx.
#pragma once

#include <set>

#include "asm_statements.hpp"
#include "ptx_table.hpp"

namespace hipwright {

// Thrown for a statement that has no translation. It is the user's error only if a kernel reaches the statement.
struct PtxRefusal {
  std::string reason;
};

// A register, or the carry flag, can outlast the statement that declares it. So one translator sees all statements of
// a source in order, and then sees them again if that has shown registers which have to be kept.
class PtxTranslator {
 public:
  PtxTranslator(const PtxTable& table, std::set<std::string> kept) : table_(table), kept_(std::move(kept)) {}

  // The body of a function whose parameters are the operands o0, o1 and so on.
  std::string translate(const AsmArguments& statement);

  // The variables that a statement has used and another has set.
  const std::set<std::string>& kept() const { return kept_; }

 private:
  friend class StatementTranslator;

  struct Register {
    std::string variable;
    std::string type;
  };
  // The registers of each pair of braces that is open.
  using Scope = std::map<std::string, Register>;

  const PtxTable& table_;
  std::set<std::string> kept_;
  std::vector<Scope> scopes_ = std::vector<Scope>(1);
  std::size_t declarations_ = 0;
};

}  // namespace hipwright
