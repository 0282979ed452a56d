#include "stand_in.hpp"

#include "../compiler.hpp"
#include "../console.hpp"
#include "../error.hpp"
#include "../files.hpp"
#include "../response_files.hpp"
#include "host_constants.hpp"
#include "shifts.hpp"

namespace hipwright {
namespace {

// The file with this suffix beside a stand-in holds the compiler's path.
const std::string compiler_suffix = ".stands-for";

bool is_action_that_generates_code(const std::string& word) {
  return is_one_of(word, {"-emit-obj", "-S", "-emit-llvm", "-emit-llvm-bc"});
}

// A job ends in `-x <language> <input>`.
bool compiles_cuda_source(const Words& job) {
  const auto is_later_action = [](const std::string& word) { return starts_with_one_of(word, {"-emit-pch", "-ast-"}); };
  return has(job, "-cc1") && has(job, "_HIPWRIGHT_CUDA_SOURCE") && starts_with(job[job.size() - 2], "hip") &&
         std::any_of(job.begin(), job.end(), is_action_that_generates_code) &&
         std::none_of(job.begin(), job.end(), is_later_action);
}

Finished run_tool(const Words& job, Capture capture) {
  if (join(job, " ").size() <= longest_command_line) return run_program(job, capture, {});
  const TemporaryFile response_file;
  write_file(response_file.path, quote_arguments({job.begin() + 1, job.end()}, Quoting::posix));
  return run_program({job[0], "@" + response_file.path}, capture, {});
}

Words front_half(Words job, const std::string& module) {
  // The order of each value's uses would not fit the changed module.
  const auto is_for_back_half = [](const std::string& word) {
    return is_action_that_generates_code(word) || word == "-emit-llvm-uselists";
  };
  job.erase(std::remove_if(job.begin(), job.end(), is_for_back_half), job.end());
  append(job, words_of({"-emit-llvm", "-disable-llvm-passes", "-o", module}));
  return job;
}

Words back_half(const Words& job, const std::string& module) {
  Words half;
  for (auto word = job.begin(); word != job.end() - 2; ++word) {
    if (is_one_of(*word, {"-mlink-builtin-bitcode", "-mlink-bitcode-file", "-serialize-diagnostic-file"})) {
      ++word;
    } else if (*word != "-discard-value-names" && !starts_with(*word, "-fembed-offload-object=")) {
      half.push_back(*word);
    }
  }
  // kernel_attributes.h turns this warning off by a pragma, which the module does not have.
  append(half, words_of({"ir", module, "-Wno-pass-failed"}));
  return half;
}

bool may_generate_code(const Words& arguments) {
  return has(arguments, "-c") && std::none_of(arguments.begin(), arguments.end(), [](const std::string& word) {
           return is_one_of(word, {"-E", "-###", "-fsyntax-only"});
         });
}

struct DriverAnswer {
  std::vector<Words> jobs;
  std::string warnings;
  bool has_error = false;
};

// jobs_in() would drop a job that records its command line, which has the -### in it.
DriverAnswer ask_driver(Words command, const std::string& temporary_folder) {
  if (shows_colours()) command.insert(command.begin() + 1, "-fcolor-diagnostics");
  command.emplace_back("-###");
  const Finished finished = run_program(command, {true, true}, {assignment_of_temporary_folder(temporary_folder)});
  DriverAnswer answer;
  answer.has_error = finished.status.failed();
  for (const std::string& line : lines_of(finished.errors)) {
    if (starts_with(line, " \"")) {
      answer.jobs.push_back(split_arguments(line, Quoting::posix));
    } else if (contains(line, "error: ")) {
      answer.has_error = true;
    } else if (contains(line, "warning: ") || contains(line, "note: ")) {
      answer.warnings += line + "\n";
    }
  }
  return answer;
}

bool is_for_device(const Words& job) { return has(job, "-fcuda-is-device"); }

// The command may be for the host alone, and an ordinary device pass leaves out the constants that no kernel reads.
std::string module_with_every_constant(Words command, const std::string& scratch) {
  command.emplace_back("--cuda-compile-host-device");
  const std::string module = scratch + "/constants.ll";
  for (Words job : ask_driver(command, scratch).jobs) {
    if (!compiles_cuda_source(job) || !is_for_device(job)) continue;
    append(job, words_of({"-fkeep-static-consts", "-w", "-dependency-file", module + ".d", "-MT", module}));
    const Finished finished = run_tool(front_half(job, module), {true, true});
    if (finished.status.failed())
      throw Error("the values of the device's constants are not known.\n" + finished.errors);
    break;
  }
  return read_file(module).value_or("");
}

Status run_in_halves(Words job, const Words& command, const std::string& scratch) {
  const std::string module = scratch + "/module.ll";
  if (const Status front = run_tool(front_half(job, module), {}).status; front.failed()) return front;
  const std::string text = read_file(module).value_or("");
  const auto device_module = [&] { return module_with_every_constant(command, scratch); };
  const std::string changed = is_for_device(job) ? clamp_shifts(text) : with_values_of_constants(text, device_module);
  if (changed != text) write_file(module, changed);
  Finished back = run_tool(back_half(job, module), {false, true});
  if (back.status.failed()) {
    // Only the undivided job knows the file and line of an error in the back end.
    job.emplace_back("-w");
    if (Finished whole = run_tool(job, {true, true}); whole.status.failed()) back = whole;
  }
  show_errors(back.errors);
  return back.status;
}

}  // namespace

std::string provide_stand_in(const std::string& launcher, const std::string& compiler) {
  const std::string version = digest_of(Words{compiler, describe_file(compiler), describe_file(launcher)});
  const std::string path =
      absolute_path(products_folder + "/stand-in/" + version + "/" + std::string(name_of(compiler)));
  if (is_file(path)) return path;
  // A cache tells compilers apart by their content, or by their size and date. So both change with the compiler.
  const TemporaryFile copy(path + "." + unique_name());
  write_file(copy.path, read_file(launcher).value_or("") + digest_of(read_file(compiler).value_or("")));
  std::filesystem::permissions(to_path(copy.path), std::filesystem::status(to_path(launcher)).permissions());
  std::filesystem::last_write_time(to_path(copy.path), std::filesystem::last_write_time(to_path(compiler)));
  write_file(path + compiler_suffix, compiler);
  // Windows cannot replace the copy that another launcher has made and started meanwhile.
  const FileLock lock(path + ".lock", true);
  if (!is_file(path)) rename_file(copy.path, path);
  return path;
}

std::optional<Status> stand_in_for_clang(const Words& command) {
  const auto compiler = read_file(command[0] + compiler_suffix);
  if (!compiler) return std::nullopt;
  Words plain = command;
  plain[0] = *compiler;
  if (!may_generate_code(expand_response_files(command))) become(plain);

  tie_children_to_build();
  const TemporaryFile scratch;
  const std::string folder = absolute_path(scratch.path);
  make_folder(folder);
  const DriverAnswer answer = ask_driver(plain, folder);
  if (answer.has_error || std::none_of(answer.jobs.begin(), answer.jobs.end(), compiles_cuda_source)) {
    return run_program(plain, {}, {}).status;
  }
  show_errors(answer.warnings);
  for (const Words& job : answer.jobs) {
    const Status status = compiles_cuda_source(job) ? run_in_halves(job, plain, folder) : run_tool(job, {}).status;
    if (status.failed()) return status;
  }
  return Status();
}

}  // namespace hipwright
