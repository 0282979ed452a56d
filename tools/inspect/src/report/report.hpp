// What each command prints, in each format.
#pragma once

#include "formats/comgr.hpp"
#include "model/budget.hpp"

namespace hipwright {

struct Listing {
  Kernel kernel;
  std::vector<Instruction> instructions;
};

struct Comparison {
  std::vector<KernelPair> changes;
  std::size_t unchanged = 0;
};

struct CheckResult {
  Verdict verdict;
  bool was_updated = false;
  std::string update_command;  // for the reader to run
};

class Report {
 public:
  virtual ~Report() = default;

  virtual void kernels(const std::vector<Kernel>& kernels) const = 0;
  virtual void isa(const std::vector<Listing>& listings) const = 0;
  virtual void diff(const Comparison& comparison) const = 0;
  virtual void check(const CheckResult& result) const = 0;
};

std::unique_ptr<Report> make_json_report();
std::unique_ptr<Report> make_text_report(bool as_markdown, const std::vector<std::string>& files);

}  // namespace hipwright
