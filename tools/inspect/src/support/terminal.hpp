// Colour, width, progress and messages, each according to where the output goes.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>

namespace hipwright {

enum class Tone : std::uint8_t { plain, heading, faint, good, bad };

class Terminal {
 public:
  explicit Terminal(std::FILE* stream);

  // Absent when the stream is a file or a pipe, where nothing is shortened.
  [[nodiscard]] std::optional<std::size_t> width() const { return width_; }
  [[nodiscard]] std::string paint(std::string_view text, Tone tone) const;

 private:
  std::optional<std::size_t> width_;
  bool has_colour_ = false;
};

// One line on standard error, once the work has taken long enough to wonder, and only on a terminal.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(double fraction, std::string_view file);

 private:
  using Clock = std::chrono::steady_clock;

  Terminal terminal_{stderr};
  Clock::time_point next_update_ = Clock::now() + std::chrono::milliseconds(250);
  bool is_shown_ = false;
};

void print_line(std::string_view line);
void print_warning(std::string_view message);
void print_error(std::string_view message);

// Replaces the middle of a text that is too long with "...".
std::string elide(std::string_view text, std::size_t width);

}  // namespace hipwright
