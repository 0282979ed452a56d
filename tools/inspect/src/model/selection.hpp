// Which kernels a command is about.
#pragma once

#include <set>

#include "model/kernel.hpp"
#include "model/names.hpp"

namespace hipwright {

class Selection {
 public:
  // An empty list of architectures or of included patterns selects all.
  Selection(const std::vector<std::string>& architectures, const std::vector<std::string>& included,
            const std::vector<std::string>& excluded);

  // These two are asked about what the files hold, and remember which patterns found something.
  bool admit_architecture(const std::string& architecture);
  bool admit_name(const std::shared_ptr<const KernelName>& name);

  [[nodiscard]] bool covers(const KernelName& name) const;
  [[nodiscard]] const std::set<std::string>& architectures_seen() const { return architectures_seen_; }

  // A misspelt pattern would otherwise check nothing and pass.
  void require_every_pattern_matched() const;

 private:
  struct Filter {
    Pattern pattern;
    bool has_matched = false;
  };
  using Filters = std::vector<Filter>;

  static bool mark_matches(Filters& filters, const Spellings& spellings);
  [[nodiscard]] std::string suggest_names(const Pattern& pattern) const;

  Filters architectures_;
  Filters included_;
  Filters excluded_;
  std::set<std::string> architectures_seen_;
  std::vector<std::shared_ptr<const KernelName>> names_seen_;
};

}  // namespace hipwright
