// clang has no way to change a module between its front end and its optimiser, which is where shifts.hpp and
// host_constants.hpp work. So a copy of the launcher stands in for clang's driver: it asks that for its jobs, and runs
// each pass in two halves. Because it takes the compiler's place in the command, a compiler cache still sees one
// ordinary compile.
#pragma once

#include "../system.hpp"

namespace hipwright {

// The path of the stand-in for this compiler, which is made if need be.
std::string provide_stand_in(const std::string& launcher, const std::string& compiler);

// Runs the command as clang would, if this program was started as a stand-in.
std::optional<Status> stand_in_for_clang(const Words& command);

}  // namespace hipwright
