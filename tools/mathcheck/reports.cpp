#include "reports.hpp"

#include <cmath>
#include <iomanip>
#include <limits>
#include <sstream>
#include <utility>

#include "measure.hpp"
#include "progress.hpp"
#include "reference.hpp"

namespace mathcheck {
namespace {

constexpr double allowed_error_ratio = 1.5;
constexpr int all_digits = std::numeric_limits<float>::max_digits10;
constexpr int error_digits = 4;
constexpr int range_digits = 6;
constexpr int column_width = 12;

template <typename... Cells>
void print_row(std::ostream& out, std::string_view name, const Cells&... cells) {
  out << std::setprecision(error_digits) << std::left << std::setw(column_width) << name << std::right;
  ((out << std::setw(column_width) << cells), ...);
  out << '\n' << std::flush;
}

// NaN, or an infinity, a zero or another number with its sign. Under flushing a denormal is a zero.
std::pair<int, bool> kind_of(float value) {
  const int category = std::fpclassify(value);
  return {category == FP_SUBNORMAL ? FP_ZERO : category, category != FP_NAN && std::signbit(value)};
}

// Counts the special results that are neither of nvcc's kind nor of IEEE's, and describes them.
int count_wrong_kinds(std::ostream& details, const Device& device, const Function& function, Denormals denormals) {
  const Inputs inputs = special_inputs(function);
  const std::vector<float> results = device.evaluate(function.row, inputs);
  const std::vector<float> nvcc = nvcc_special_results(function);
  int wrong = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const bool has_denormal =
        std::fpclassify(inputs.x[i]) == FP_SUBNORMAL || std::fpclassify(inputs.y[i]) == FP_SUBNORMAL;
    if (has_denormal && denormals == Denormals::left_out) {
      continue;
    }
    const auto ieee = static_cast<float>(function.true_value(inputs.x[i], inputs.y[i]));
    if (kind_of(results[i]) != kind_of(nvcc[i]) && kind_of(results[i]) != kind_of(ieee)) {
      ++wrong;
      details << function.name << '(' << inputs.x[i];
      if (function.input_count == 2) {
        details << ", " << inputs.y[i];
      }
      details << ") is " << results[i] << "; nvcc gives " << nvcc[i] << ", IEEE " << ieee << '\n';
    }
  }
  return wrong;
}

}  // namespace

bool check_against_nvcc(std::ostream& out, const Device& device, std::size_t count, Denormals denormals) {
  out << "cuda_fast on " << device.name() << ", beside nvcc --use_fast_math on an H100\n";
  if (count < reference_count) {
    out << "On " << count << " of nvcc's " << reference_count << " inputs, which may miss the worst error\n";
  }
  if (denormals == Denormals::left_out) {
    out << "Without denormal inputs\n";
  }
  out << '\n';
  print_row(out, "function", "measure", "error", "nvcc", "ratio", "wrong kind", "verdict");
  std::ostringstream details;
  bool all_passed = true;
  for (const Function& function : functions()) {
    const bool in_ulp = function.measure != Measure::absolute;
    const double Error::* measure = in_ulp ? &Error::ulp : &Error::absolute;
    const double error = worst_error(device, function, count).*measure;
    const double nvcc = nvcc_worst_error(function).*measure;
    const int wrong_kinds = count_wrong_kinds(details, device, function, denormals);
    const bool judged = function.measure != Measure::library;
    const bool passed = !judged || (error <= allowed_error_ratio * nvcc && wrong_kinds == 0);
    const char* const verdict = passed ? "ok" : "FAILED";
    print_row(out, function.name, in_ulp ? "ulp" : "absolute", error, nvcc, error / nvcc, wrong_kinds,
              judged ? verdict : "unchanged");
    all_passed = all_passed && passed;
  }
  out << '\n'
      << details.str() << (all_passed ? "Passed" : "Failed") << ": each approximated function must err at most "
      << allowed_error_ratio << " times as much as nvcc's,\nand give special values of nvcc's or IEEE's kind.\n";
  return all_passed;
}

void print_special_table(std::ostream& out, const Device& device) {
  out << "function\tx\ty\tresult\n" << std::setprecision(all_digits);
  for (const Function& function : functions()) {
    const Inputs inputs = special_inputs(function);
    const std::vector<float> results = device.evaluate(function.row, inputs);
    for (std::size_t i = 0; i < results.size(); ++i) {
      out << function.name << '\t' << inputs.x[i] << '\t';
      if (function.input_count == 2) {
        out << inputs.y[i];
      }
      out << '\t' << results[i] << '\n';
    }
  }
}

void print_error_table(std::ostream& out, const Device& device, std::size_t count) {
  out << "function\tlo\thi\tmax_ulp\tmax_abs\n";
  for (const Function& function : functions()) {
    const Error error = worst_error(device, function, count);
    out << function.name << std::setprecision(range_digits) << '\t' << function.low << '\t' << function.high
        << std::setprecision(error_digits) << '\t' << error.ulp << '\t' << error.absolute << '\n'
        << std::flush;
  }
}

void print_timings(std::ostream& out, const TimedDevice& standard, const TimedDevice& fast, std::size_t count) {
  constexpr double billion = 1e9;
  out << "Billions of calls a second on " << fast.name() << ", with the additions that feed and sum them\n\n";
  print_row(out, "function", "default", "cuda_fast", "speed-up");
  for (const Function& function : functions()) {
    const auto [before, after] = [&] {
      const Progress progress(function);
      const Inputs inputs = uniform_inputs(function, count);
      return std::pair(standard.calls_per_second(function.row, inputs), fast.calls_per_second(function.row, inputs));
    }();
    print_row(out, function.name, before / billion, after / billion, after / before);
  }
}

}  // namespace mathcheck
