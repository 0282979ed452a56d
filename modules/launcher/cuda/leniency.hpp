// nvcc overlooks some faults that clang refuses. Nothing here touches a source that clang accepts.
#pragma once

#include <functional>

#include "../console.hpp"
#include "../inputs.hpp"

namespace hipwright {

// Repeats a compile that has failed, without the faults that nvcc overlooks. `held` has the messages of the failure,
// and gets those of the attempt that counts. `compile` becomes that attempt's.
Outcome compile_leniently(const Compiler& compiler, Compile& compile, const std::function<Outcome(const Compile&)>& run,
                          Outcome failure, HeldOutput& held);

}  // namespace hipwright
