// The commands that clang's driver would run for a whole source, sorted by pass.
//
// The old driver compiles and links each GPU's code, and bundles the results. The new one, which is the default from
// clang 23 on, compiles each to bitcode and has one tool generate, link and bundle them all.
#pragma once

#include <map>

#include "compiler.hpp"

namespace hipwright {

class DriverPlan {
 public:
  DriverPlan(const Compiler& compiler, const Flags& flags, const Compile& compile);

  // Whether passes that run one at a time give the same object. Nothing else may be called unless they do.
  bool is_separable() const { return is_separable_; }

  // The front end's comes first. The names of the source and of temporary files are left out.
  std::vector<Words> jobs_of(const std::string& pass) const;

  // The flags that run a GPU's pass alone.
  Flags flags_of_gpu(const std::string& architecture) const;

  // Links the output of such a pass in place, if the pass itself does not.
  Finished link(const std::string& architecture, const std::string& path) const;

  // Takes each architecture's linked file.
  Finished bundle(const std::map<std::string, std::string>& paths, const std::string& output) const;

 private:
  bool read_old_driver(const std::vector<Words>& jobs);
  bool read_new_driver(const std::vector<Words>& jobs);

  Flags flags_;
  std::map<std::string, std::vector<Words>> jobs_;
  Words order_;  // of the architectures in the bundle
  Words bundler_;
  bool is_new_driver_ = false;
  bool is_separable_ = false;
};

// The linker that the new driver's wrapper starts.
std::string linker_beside(const std::string& wrapper);

}  // namespace hipwright
