// Totals a kernel's own spills and those of the functions that it calls.
#pragma once

#include <map>

#include "formats/code_object.hpp"
#include "model/calls.hpp"
#include "model/kernel.hpp"
#include "model/spills.hpp"

namespace hipwright {

// Serves the kernels of one code object, and reads each function once.
class Callees {
 public:
  explicit Callees(const CodeObject& object) : object_(object) {}

  void total_spills(const CompiledKernel& compiled, Kernel& kernel);

 private:
  struct Body {
    Calls calls;
    Spills spills;
    bool is_readable = false;
  };

  const Body& body_of(const ElfSymbol& function, const Kernel& kernel);
  Body read(Bytes code, std::uint64_t address, const Kernel& kernel);

  const CodeObject& object_;
  std::optional<Disassembler> disassembler_;
  std::map<std::uint64_t, Body> bodies_;  // by address
};

}  // namespace hipwright
