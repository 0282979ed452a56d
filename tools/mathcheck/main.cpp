// Checks and times the `cuda_fast` profile on this machine's GPU.
#include <cstdlib>
#include <exception>
#include <iostream>
#include <string_view>
#include <vector>

#include "device.hpp"
#include "reports.hpp"

namespace {

using Words = std::vector<std::string_view>;

constexpr int cannot_run = 2;
constexpr std::string_view usage = R"(Usage: mathcheck COMMAND

  check                  compare cuda_fast with nvcc's --use_fast_math; exit 1 if it falls short
  time                   time each function with the default profile and with cuda_fast
  special [--default]    print the results for special values, with cuda_fast unless --default
  error [--default]      print the worst errors, likewise
)";

int run(const Words& words) {
  const auto& standard = mathcheck::gpu_with_default_math();
  const auto& fast = mathcheck::gpu_with_cuda_fast_math();
  if (words == Words{"check"}) {
    return mathcheck::check_against_nvcc(std::cout, fast) ? EXIT_SUCCESS : EXIT_FAILURE;
  }
  if (words == Words{"time"}) {
    mathcheck::print_timings(std::cout, standard, fast);
  } else if (words == Words{"special"} || words == Words{"special", "--default"}) {
    mathcheck::print_special_table(std::cout, words.size() == 1 ? fast : standard);
  } else if (words == Words{"error"} || words == Words{"error", "--default"}) {
    mathcheck::print_error_table(std::cout, words.size() == 1 ? fast : standard);
  } else if (words == Words{"--help"} || words == Words{"-h"}) {
    std::cout << usage;
  } else {
    std::cerr << "mathcheck: expected a command, but got '";
    for (const std::string_view& word : words) {
      std::cerr << (&word == words.data() ? "" : " ") << word;
    }
    std::cerr << "'.\n" << usage;
    return cannot_run;
  }
  return EXIT_SUCCESS;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(Words(std::next(argv), std::next(argv, argc)));
  } catch (const std::exception& error) {
    std::cerr << "mathcheck: " << error.what() << '\n';
    return cannot_run;
  }
}
