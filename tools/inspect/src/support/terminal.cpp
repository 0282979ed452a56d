#include "support/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "support/text.hpp"

namespace hipwright {
namespace {

constexpr const char* erase_line = "\r\033[K";

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool understands_escapes() { return environment("TERM") != "dumb"; }

void print_message(std::string_view label, Tone tone, std::string_view message) {
  std::fflush(stdout);
  const std::string line = fmt::format("hipwright-inspect: {} {}\n", Terminal(stderr).paint(label, tone), message);
  std::fputs(line.c_str(), stderr);
}

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

Terminal::Terminal(std::FILE* stream) {
  if (isatty(fileno(stream)) == 0) return;
  constexpr std::size_t usual_width = 80;
  winsize size{};
  ioctl(fileno(stream), TIOCGWINSZ, &size);
  width_ = size.ws_col != 0 ? size.ws_col : usual_width;
  has_colour_ = understands_escapes() && environment("NO_COLOR").empty();
}

std::string Terminal::paint(std::string_view text, Tone tone) const {
  constexpr std::array<int, 5> codes = {0, 1, 2, 32, 31};
  if (!has_colour_ || tone == Tone::plain) return std::string(text);
  return fmt::format("\033[{}m{}\033[0m", codes[static_cast<std::size_t>(tone)], text);
}

Progress::~Progress() {
  if (is_shown_) std::fputs(erase_line, stderr);
}

void Progress::show(double fraction, std::string_view file) {
  const auto width = terminal_.width();
  if (!width || Clock::now() < next_update_ || !understands_escapes()) return;
  next_update_ = Clock::now() + std::chrono::milliseconds(100);
  const std::string line = fmt::format("{:3.0f}% reading {}", 100 * fraction, printable(file));
  std::fputs((erase_line + elide(line, *width - 1)).c_str(), stderr);
  is_shown_ = true;
}

void print_line(std::string_view line) {
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
}

void print_warning(std::string_view message) { print_message("warning:", Tone::heading, message); }

void print_error(std::string_view message) { print_message("error:", Tone::bad, message); }

std::string elide(std::string_view text, std::size_t width) {
  constexpr std::string_view dots = "...";
  if (text.size() <= width) return std::string(text);
  if (width <= dots.size()) return std::string(dots.substr(0, width));
  const std::size_t kept = width - dots.size();
  std::size_t head = kept - kept / 3;
  std::size_t tail = text.size() - kept / 3;
  while (head > 0 && continues_character(text[head])) --head;
  while (tail < text.size() && continues_character(text[tail])) ++tail;
  return fmt::format("{}{}{}", text.substr(0, head), dots, text.substr(tail));
}

}  // namespace hipwright
