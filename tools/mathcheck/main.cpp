// Checks and times the `cuda_fast` profile on this machine's GPU.
#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "device.hpp"
#include "measure.hpp"
#include "reports.hpp"

namespace {

using Words = std::vector<std::string_view>;

constexpr int cannot_run = 2;
constexpr std::string_view usage = R"(Usage: mathcheck COMMAND [--inputs NUMBER]

  check                  compare cuda_fast with nvcc's --use_fast_math; exit 1 if it falls short
  check --no-denormals   likewise, for an emulator that does not flush them
  time                   time each function with the default profile and with cuda_fast
  special [--default]    print the results for special values, with cuda_fast unless --default
  error [--default]      print the worst errors, likewise

  --inputs NUMBER        uniform inputs for each function, up to the default of 4194304; an emulator wants 131072
)";

std::size_t parse_count(std::string_view text) {
  std::size_t count = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] =
      std::from_chars(text.data(), end, count);  // NOLINT(bugprone-suspicious-stringview-data-usage)
  if (error != std::errc{} || stop != end || count == 0 || count > mathcheck::reference_count) {
    throw std::runtime_error("--inputs is '" + std::string(text) + "'. Give a number from 1 to " +
                             std::to_string(mathcheck::reference_count) + ", in plain digits.");
  }
  return count;
}

// Removes `--inputs NUMBER` or `--inputs=NUMBER` from the words.
std::size_t take_count(Words& words) {
  constexpr std::string_view option = "--inputs";
  const auto found = std::find_if(words.begin(), words.end(),
                                  [&](std::string_view word) { return word.substr(0, word.find('=')) == option; });
  if (found == words.end()) {
    return mathcheck::reference_count;
  }
  const bool stands_apart = *found == option && std::next(found) != words.end();
  const std::size_t count =
      parse_count(stands_apart ? found[1] : found->substr(std::min(option.size() + 1, found->size())));
  words.erase(found, std::next(found, stands_apart ? 2 : 1));
  return count;
}

int run(Words words) {
  const std::size_t count = take_count(words);
  const auto& standard = mathcheck::gpu_with_default_math();
  const auto& fast = mathcheck::gpu_with_cuda_fast_math();
  if (words == Words{"check"} || words == Words{"check", "--no-denormals"}) {
    const auto denormals = words.size() == 1 ? mathcheck::Denormals::checked : mathcheck::Denormals::left_out;
    return mathcheck::check_against_nvcc(std::cout, fast, count, denormals) ? EXIT_SUCCESS : EXIT_FAILURE;
  }
  if (words == Words{"time"}) {
    mathcheck::print_timings(std::cout, standard, fast, count);
  } else if (words == Words{"special"} || words == Words{"special", "--default"}) {
    mathcheck::print_special_table(std::cout, words.size() == 1 ? fast : standard);
  } else if (words == Words{"error"} || words == Words{"error", "--default"}) {
    mathcheck::print_error_table(std::cout, words.size() == 1 ? fast : standard, count);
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
