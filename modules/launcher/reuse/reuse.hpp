// A pass whose front end gives the same module as before is not optimised and generated again.
//
// What is stored always comes from an ordinary compile of the source, so the code and the messages are clang's own.
#pragma once

#include "../single_pass.hpp"
#include "store.hpp"

namespace hipwright {

// `log_folder` is for report.hpp.
Outcome compile_or_reuse(const Compiler& compiler, const Pass& pass, const Store& store, const std::string& log_folder);

}  // namespace hipwright
