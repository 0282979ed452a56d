// What reuse did in the last build. Each compile adds lines to a log, and the target hipwright-reuse sums them up.
#pragma once

#include <chrono>
#include <optional>

#include "../text.hpp"

namespace hipwright {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// Stands for the passes of a source that was compiled in one piece.
inline const std::string all_passes = "all";

// `original_seconds` is what a pass that was reused had taken to compile.
void log_pass(const std::string& folder, const std::string& source, const std::string& pass, double seconds,
              std::optional<double> original_seconds);

// For a source that went to ccache. If no pass of it is logged, ccache had the whole object.
void log_source(const std::string& folder, const std::string& source);

std::string report_reuse(const std::string& folder);

}  // namespace hipwright
