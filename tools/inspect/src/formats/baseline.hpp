// The text file that records each kernel's figures. docs/inspector.md defines the format, and every
// later release must go on reading version 1.
#pragma once

#include <map>
#include <set>

#include "model/pairing.hpp"

namespace hipwright {

class Baseline {
 public:
  // A baseline with no kernels, and a comment that says what the file is.
  Baseline();
  // Errors start with the number of the line. The name_key() of each built kernel tells a # in a name from a comment.
  explicit Baseline(std::string_view text, const std::set<std::string>& built_keys = {});

  [[nodiscard]] std::string text() const;

  // One for each kernel and architecture, with only the figures that the file gives.
  [[nodiscard]] std::vector<Kernel> kernels() const;

  // The name_key() of each kernel, with or without rows.
  [[nodiscard]] std::set<std::string> keys() const;

  // Takes pairs of kernels() and built kernels. Comments, figures that were deleted by hand, and
  // rows that are in no pair stay as they are. Where that would leave an architecture
  // with nothing to compare, its empty rows get every figure.
  void update(const std::vector<KernelPair>& pairs);

 private:
  class Parser;
  using Comments = std::vector<std::string>;

  struct Row {
    Figures figures;
    Comments above;
    std::string beside;
  };
  struct Entry {
    std::string name;
    Comments above;
    std::string beside;
    std::map<std::string, Row> rows;  // by architecture
  };

  Comments before_version_;
  std::string beside_version_;
  Comments preamble_;
  std::map<std::string, Entry> entries_;  // by name_key()
  Comments closing_;
  std::string_view line_end_ = "\n";
};

}  // namespace hipwright
