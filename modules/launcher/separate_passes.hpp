// Compiles a source one architecture at a time, and then for the host. Splitting and reuse both need that.
#pragma once

#include "ccache.hpp"
#include "driver_plan.hpp"
#include "precompiled_headers.hpp"
#include "reuse/reuse.hpp"

namespace hipwright {

class SeparatePasses {
 public:
  // `ccache` is there if the launcher runs behind it.
  SeparatePasses(const Compiler& compiler, const Compile& compile, const Options& options,
                 const PrecompiledHeaders& headers, const Ccache* ccache);

  // Gives nothing if the source has to be compiled in one piece.
  std::optional<Outcome> compile_source(const std::string& host_depfile) const;

  // For a helper step: compiles for the architecture unless another step does so, or has.
  Outcome help(const std::string& architecture) const;

 private:
  std::string code_object_path(const std::string& architecture) const;
  Outcome run_pass(const Pass& pass) const;
  Outcome compile_for_gpu(const DriverPlan& plan, const std::string& architecture) const;
  Outcome provide_code_object(const DriverPlan& plan, const std::string& architecture) const;
  Outcome make_bundle(const DriverPlan& plan, const std::string& path) const;
  Outcome compile_for_host(const DriverPlan& plan, const std::string& bundle_path, const std::string& depfile) const;

  const Compiler& compiler_;
  const Compile& compile_;
  const Options& options_;
  const PrecompiledHeaders& headers_;
  const Ccache* ccache_;
  Flags flags_;
  Words architectures_;
  Words extra_inputs_;
  std::string folder_;
  std::string obstacle_;
  std::string id_suffix_;  // what the object's ID still needs to be unique
};

}  // namespace hipwright
