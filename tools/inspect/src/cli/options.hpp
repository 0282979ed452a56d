// The command line.
#pragma once

#include <string>
#include <vector>

#include "model/figures.hpp"

namespace hipwright {

enum class Command : std::uint8_t { kernels, isa, diff, check };

struct Options {
  Command command = Command::kernels;
  std::vector<std::string> files;
  std::string format = "table";
  std::vector<std::string> architectures;
  std::vector<std::string> included;
  std::vector<std::string> excluded;
  bool count_instructions = false;
  std::string sort_key = "name";

  Figures limits;
  std::string baseline;
  std::uint32_t tolerance_percent = 0;
  bool update = false;
  std::string update_command;
};

// Absent when the help or the version was asked for, and has been printed.
std::optional<Options> parse_options(int count, const char* const* arguments);

}  // namespace hipwright
