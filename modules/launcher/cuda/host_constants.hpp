// Under nvcc, host code may read a `__device__ const` or `__constant__ const` variable, because the host's copy has the
// same initial value. clang leaves that copy undefined, and says nothing.
#pragma once

#include <functional>

#include "../text.hpp"

namespace hipwright {

// Gives the host's module with the values of the constants that it uses. `device_module` is called only if there are
// any.
std::string with_values_of_constants(std::string_view host_module, const std::function<std::string()>& device_module);

}  // namespace hipwright
