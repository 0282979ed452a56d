#include "reference.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace mathcheck {
namespace {

using Row = std::vector<double>;

// The numbers of each line that starts with the function's name.
std::vector<Row> read_rows(const char* file_name, const Function& function, std::size_t count) {
  const std::string path = std::string(MATHCHECK_REFERENCE_DIR "/") + file_name;
  std::ifstream file(path);
  std::vector<Row> rows;
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    std::string word;
    if (words >> word && word == function.name) {
      Row& row = rows.emplace_back();
      while (words >> word) {
        row.push_back(std::stod(word));
      }
    }
  }
  if (rows.size() != count) {
    throw std::runtime_error(path + " is missing, or lacks rows for " + std::string(function.name) +
                             ". Run mathcheck where its source folder is in place.");
  }
  return rows;
}

}  // namespace

Error nvcc_worst_error(const Function& function) {
  // The columns are low, high, ULP and absolute error.
  const Row row = read_rows("h100_fast_error.tsv", function, 1).front();
  return {row.at(2), row.at(3)};
}

std::vector<float> nvcc_special_results(const Function& function) {
  const std::size_t count = special_inputs(function).x.size();
  std::vector<float> results;
  // The columns are the inputs, then the result.
  for (const Row& row : read_rows("h100_fast_special.tsv", function, count)) {
    results.push_back(static_cast<float>(row.at(static_cast<std::size_t>(function.input_count))));
  }
  return results;
}

}  // namespace mathcheck
