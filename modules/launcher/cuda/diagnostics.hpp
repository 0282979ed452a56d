// Reads the errors and warnings that clang has printed.
#pragma once

#include "../text.hpp"

namespace hipwright {

struct Location {
  std::string file;  // empty for a message of the driver's
  std::size_t line = 0;
  std::size_t column = 0;
};

struct Message {
  std::string text;
  Location location;
  Location spelling;  // the same, or where a macro of the project's has the token
};

struct Diagnostic : Message {
  std::string severity;  // "error", "warning", or nothing for any other line
  std::vector<Message> notes;
  std::string printed;

  // The last note that has these words, or nothing.
  const Message* note(std::string_view words) const;
};

// Together they have printed all of the output.
std::vector<Diagnostic> diagnostics_in(std::string_view output);

std::vector<Diagnostic> errors_in(std::string_view output);

}  // namespace hipwright
