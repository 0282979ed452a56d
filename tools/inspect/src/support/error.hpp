// The two ways that a command fails, and the exit status of each outcome.
#pragma once

#include <stdexcept>

namespace hipwright {

enum class ExitStatus { success = 0, over_budget = 1, bad_request = 2, bad_file = 3 };

// The command line asks for something that cannot be done.
struct RequestError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A file cannot be read or written, or does not hold what it should.
struct FileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace hipwright
