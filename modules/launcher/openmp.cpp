#include "openmp.hpp"

#include "files.hpp"
#include "link_inputs.hpp"
#include "response_files.hpp"

namespace hipwright {
namespace {

bool is_llvms_openmp(const std::string& argument) {
  return starts_with(argument, "-Wl,--push-state,--no-as-needed,") && contains(argument, "/libomp");
}

bool is_gccs_openmp(const std::string& argument) {
  return argument == "-lgomp" || starts_with(name_of(argument), "libgomp.");
}

}  // namespace

Words with_one_openmp_runtime(Words command) {
  if (std::none_of(command.begin(), command.end(), is_llvms_openmp)) return command;
  const Words arguments = expand_response_files(command);
  const Words files = link_input_files(arguments);
  const auto any_input_mentions = [&](Choices names) {
    return std::any_of(files.begin(), files.end(), [&](const std::string& file) { return mentions(file, names); });
  };
  const auto remove = [&](auto is_unwanted) {
    command.erase(std::remove_if(command.begin(), command.end(), is_unwanted), command.end());
  };
  // The first is how clang's code calls its runtime. A thin archive does not show what its members call.
  if (any_input_mentions({"__kmpc_", "libomp.so", "!<thin>\n"})) {
    remove(is_gccs_openmp);
    return command;
  }
  const bool has_other_runtime =
      has(arguments, "-fopenmp") || has(arguments, "-lgomp") || any_input_mentions({"libgomp.so"});
  if (has_other_runtime || !any_input_mentions({"GOMP_", "omp_"})) remove(is_llvms_openmp);
  return command;
}

}  // namespace hipwright
