#pragma once

#include <stdexcept>

namespace hipwright {

// Stops the build. The message gives the cause and the fix.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace hipwright
