// What the user sees. An attempt that may be repeated holds its output back until it is known to count.
#pragma once

#include "system.hpp"

namespace hipwright {

void show_output(std::string_view text);
void show_errors(std::string_view text);

bool shows_colours();

// A line from the launcher itself.
void notify(const std::string& message);

// While one exists, all that is shown collects in it. It is dropped unless released.
class HeldOutput {
 public:
  HeldOutput();
  HeldOutput(const HeldOutput&) = delete;
  HeldOutput& operator=(const HeldOutput&) = delete;
  ~HeldOutput();

  static bool is_active();
  void release();

  std::string output;
  std::string errors;

 private:
  HeldOutput* outer_;
};

}  // namespace hipwright
