#include "options.hpp"

#include "error.hpp"

namespace hipwright {

std::vector<Options> parse_options(const std::string& launcher, const Words& arguments) {
  std::vector<Options> all;
  for (const std::string& argument : arguments) {
    const std::string name = argument.substr(0, argument.find('='));
    if (name == "--compiler") all.emplace_back();
    if (all.empty()) throw Error("the launcher got " + argument + " before --compiler. Run CMake again.");
    Options& options = all.back();
    if (name == "--compiler") {
      options.compiler = after(argument, "=");
      options.launcher = launcher;
    } else if (name == "--hipcc") {
      options.is_hipcc = true;
    } else if (name == "--rule") {
      options.sees_other_languages = true;
    } else if (name == "--dependencies") {
      options.lists_device_inputs = true;
    } else if (name == "--caches") {
      options.protects_from_caches = true;
    } else if (name == "--cuda") {
      options.corrects_cuda = true;
    } else if (name == "--static-variables") {
      options.repairs_statics = true;
    } else if (name == "--host-only") {
      options.confines_host_flags = true;
    } else if (name == "--safe-debug") {
      options.debugs_safely = true;
    } else if (name == "--safe-on-failure") {
      options.optimises_on_failure = true;
    } else if (name == "--old-fast-model") {
      options.has_old_fast_model = true;
    } else if (name == "--atomics") {
      options.atomics_header = after(argument, "=");
    } else if (name == "--cmake-level") {
      options.has_cmake_level = true;
    } else if (name == "--precompile") {
      options.unshared_list = after(argument, "=");
    } else if (name == "--split") {
      options.split_list = after(argument, "=");
    } else if (name == "--reuse") {
      options.reuse_log = after(argument, "=");
    } else if (name == "--depfiles") {
      options.depfile_folder = after(argument, "=");
    } else if (name != "--marks") {
      throw Error("the launcher does not know the option " + argument + ". Run CMake again.");
    }
  }
  return all;
}

}  // namespace hipwright
