#include "console.hpp"

namespace hipwright {
namespace {

HeldOutput* innermost_hold = nullptr;

void write_stream(std::FILE* stream, std::string_view text) {
  if (text.empty()) return;
  std::fwrite(text.data(), 1, text.size(), stream);
  std::fflush(stream);
}

}  // namespace

void show_output(std::string_view text) {
  if (innermost_hold != nullptr) {
    innermost_hold->output += text;
  } else {
    write_stream(stdout, text);
  }
}

void show_errors(std::string_view text) {
  if (innermost_hold != nullptr) {
    innermost_hold->errors += text;
  } else {
    write_stream(stderr, text);
  }
}

bool shows_colours() { return errors_go_to_terminal() && variable("NO_COLOR").empty(); }

void notify(const std::string& message) { show_errors("Hipwright: " + message + "\n"); }

HeldOutput::HeldOutput() : outer_(innermost_hold) { innermost_hold = this; }

HeldOutput::~HeldOutput() { innermost_hold = outer_; }

bool HeldOutput::is_active() { return innermost_hold != nullptr; }

void HeldOutput::release() {
  innermost_hold = outer_;
  show_output(output);
  show_errors(errors);
}

}  // namespace hipwright
