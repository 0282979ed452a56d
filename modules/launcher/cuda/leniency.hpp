// nvcc overlooks some faults that clang refuses. Nothing here changes the code of a source that clang accepts.
#pragma once

#include <functional>

#include "../console.hpp"
#include "../inputs.hpp"

namespace hipwright {

// If the compile has failed, this repeats it without the faults that nvcc overlooks. `held` has the compile's messages,
// and gets those of the attempt that counts. `compile` becomes that attempt's.
Outcome compile_leniently(const Compiler& compiler, Compile& compile, const std::function<Outcome(const Compile&)>& run,
                          Outcome outcome, HeldOutput& held);

}  // namespace hipwright
