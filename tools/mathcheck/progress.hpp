// Says on a terminal which function is being measured.
#pragma once

#include <cstdio>
#include <iostream>
#include <string>

#include "measure.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mathcheck {

// The line is there while the object lives.
class Progress {
 public:
  explicit Progress(const Function& function) {
    if (isatty(fileno(stderr)) == 0) {
      return;
    }
    line_ = std::string(function.name) + ", " + std::to_string(function.row + 1) + " of " +
            std::to_string(functions().size()) + "...";
    std::cerr << line_ << std::flush;
  }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (!line_.empty()) {
      std::cerr << '\r' << std::string(line_.size(), ' ') << '\r' << std::flush;
    }
  }

 private:
  std::string line_;
};

}  // namespace mathcheck
