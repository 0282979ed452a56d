// clang compiles a HIP source in passes: one for each GPU architecture, and one for the host.
#pragma once

#include "command.hpp"

namespace hipwright {

// A pass is named by its architecture, or by this.
inline const std::string host_pass = "host";

// With its features in the order that clang gives them.
std::string canonical_architecture(const std::string& architecture);

// The architectures that the flags name.
Words architectures_in(const Flags& flags);

bool has_device_passes(const Flags& flags);

bool has_relocatable_code(const Flags& flags);

// Whether the output is an object with the code of the host and the devices.
bool makes_whole_object(const Flags& flags);

// A flag with which the user chooses the passes or the kind of output, or nothing.
std::string flag_that_chooses_output(const Flags& flags);

// The flags without those that are about particular architectures, other than this one.
Flags without_other_architectures(const Flags& flags, const std::string& architecture);

// The flags that run one pass alone. An empty name leaves the choice of GPU to the compiler.
Flags flags_of_pass(const Flags& flags, const std::string& pass);

}  // namespace hipwright
