#include "passes.hpp"

namespace hipwright {
namespace {

bool adds_architectures(const Flag& flag) {
  return starts_with_one_of(flag.name, {"--offload-arch=", "--cuda-gpu-arch=", "--amdgpu-target="});
}

bool removes_architectures(const Flag& flag) {
  return starts_with_one_of(flag.name, {"--no-offload-arch=", "--no-cuda-gpu-arch="});
}

std::string processor_of(const std::string& architecture) { return architecture.substr(0, architecture.find(':')); }

std::string flag_that_chooses_sides(const Flags& flags) {
  const std::string flag =
      last_flag(flags, {"--cuda-host-only", "--offload-host-only", "--cuda-device-only", "--offload-device-only",
                        "--genco", "--cuda-compile-host-device", "--offload-host-device"});
  return ends_with(flag, "host-device") ? "" : flag;
}

}  // namespace

std::string canonical_architecture(const std::string& architecture) {
  Words parts = split(architecture, ":");
  if (parts.size() == 3 && parts[2] < parts[1]) std::swap(parts[1], parts[2]);
  return join(parts, ":");
}

Words architectures_in(const Flags& flags) {
  Words architectures;
  for (const Flag& flag : flags) {
    const bool adds = adds_architectures(flag);
    if (!adds && !removes_architectures(flag)) continue;
    for (const std::string& name : split(after(flag.name, "="), ",")) {
      const std::string architecture = canonical_architecture(name);
      const auto known = std::find(architectures.begin(), architectures.end(), architecture);
      if (adds && known == architectures.end()) architectures.push_back(architecture);
      if (!adds && known != architectures.end()) architectures.erase(known);
      if (!adds && name == "all") architectures.clear();
    }
  }
  return architectures;
}

bool has_device_passes(const Flags& flags) { return !ends_with(flag_that_chooses_sides(flags), "host-only"); }

bool has_relocatable_code(const Flags& flags) { return last_flag(flags, {"-fgpu-rdc", "-fno-gpu-rdc"}) == "-fgpu-rdc"; }

bool makes_whole_object(const Flags& flags) {
  const std::string flag = flag_that_chooses_output(flags);
  return flag.empty() || contains(flag, "-save-temps");
}

std::string flag_that_chooses_output(const Flags& flags) {
  std::string sides = flag_that_chooses_sides(flags);
  if (!sides.empty()) return sides;
  return last_flag(flags, {"-E", "-S", "-M", "-MM", "-###", "-emit-llvm", "-emit-ast", "-fsyntax-only", "--analyze",
                           "-save-temps", "--save-temps", "-working-directory"});
}

Flags without_other_architectures(const Flags& flags, const std::string& architecture) {
  Flags kept;
  kept.reserve(flags.size() + 4);
  for (const Flag& flag : flags) {
    const bool is_for_another =
        starts_with(flag.name, "-Xarch_gfx") && processor_of(after(flag.name, "_")) != processor_of(architecture);
    const bool is_for_bundle = starts_with_one_of(flag.name, {"--offload-compress", "--no-offload-compress"});
    if (!adds_architectures(flag) && !removes_architectures(flag) && !is_for_another && !is_for_bundle) {
      kept.push_back(flag);
    }
  }
  return kept;
}

Flags flags_of_pass(const Flags& flags, const std::string& pass) {
  const bool is_one_gpu = pass != host_pass && !pass.empty();
  Flags result = is_one_gpu ? without_other_architectures(flags, pass) : flags;
  Words selection = words_of({"-Qunused-arguments", pass == host_pass ? "--cuda-host-only" : "--cuda-device-only"});
  if (is_one_gpu) append(selection, words_of({"--offload-arch=" + pass, "--no-gpu-bundle-output"}));
  append(result, parse_flags(selection));
  return result;
}

}  // namespace hipwright
