#include "corrections.hpp"

#include "../console.hpp"
#include "../depfile.hpp"
#include "../error.hpp"
#include "../files.hpp"
#include "../passes.hpp"
#include "capability.hpp"
#include "leniency.hpp"
#include "source_text.hpp"

namespace hipwright {
namespace {

// The project's own files among the inputs. Those in system folders count only with CUDA's extensions.
Words project_files(const Compile& compile, const Words& inputs) {
  Words folders = values_of(compile.flags, {"-I", "-iquote"});
  folders.emplace_back(folder_of(compile.source));
  Words files = {compile.source};
  for (const std::string& input : inputs) {
    const auto holds_input = [&](const std::string& folder) { return starts_with(input, folder); };
    if (ends_with(input, ".cuh") || ends_with(input, ".cu") ||
        std::any_of(folders.begin(), folders.end(), holds_input)) {
      files.push_back(input);
    }
  }
  return without_duplicates(files);
}

// clang reads a corrected copy under the original's name. Tells whether the file needed one.
bool correct_file(Compile& compile, const std::string& path) {
  const std::string text = read_file(path).value_or("");
  const std::string corrected = join_launch_brackets(text);
  if (corrected == text) return false;
  const std::string copy = products_folder + "/corrected/" + digest_of(absolute_path(path));
  if (read_file(copy) != corrected) write_file(copy, corrected);
  append(compile.source_flags, {{"-Xclang", "-remap-file"}, {"-Xclang", path + ";" + copy}});
  compile.extra_inputs.push_back(path);
  return true;
}

bool correct_headers(const Compiler& compiler, Compile& compile) {
  Words inputs;
  Words passes = device_passes_in(compile.flags);
  passes.push_back(host_pass);
  for (const std::string& pass : passes) {
    append(inputs, scan_inputs(compiler, compile.flags, compile.source, {pass}).value_or(Words()));
  }
  bool is_corrected = false;
  for (const std::string& path : project_files(compile, inputs)) {
    if (path != compile.source && correct_file(compile, path)) is_corrected = true;
  }
  return is_corrected;
}

void explain_ptx(const std::string& fault) {
  notify(fault + " Keep it under #ifndef __HIP__, and give the other branch the same in C++ or CUDA's intrinsics.");
}

bool is_assembly_error(const std::string& line) {
  const std::string message = after(line, "error: ");
  return contains(line, "<inline asm>:") || contains(message, "in asm") || contains(message, "inline asm") ||
         contains(message, "invalid instruction");
}

// clang would take these for flags of its own, and go on. They can come from a property that only the generator reads.
void refuse_untranslated_flags(const Compile& compile) {
  for (const Flag& flag : compile.flags) {
    if (is_one_of(flag.name, {"-use_fast_math", "-G", "-dc", "-dlto"}) || starts_with(flag.name, "-default-stream")) {
      throw Error("nvcc's flag " + flag.name + " reaches " + compile.source +
                  " in a way that configuring cannot see, " +
                  "and clang would ignore it. Give it to target_compile_options() as plain text.");
    }
  }
}

// Relocatable code is assembled at the link, whose error names no file. Nor need the link fail: it drops unused code.
void report_relocatable_ptx(const Compiler& compiler, const Compile& compile, const Words& files) {
  const Words passes = device_passes_in(compile.flags);
  const auto has_assembly = [](const std::string& path) { return has_inline_assembly(read_file(path).value_or("")); };
  if (last_flag(compile.flags, {"-fgpu-rdc", "-fno-gpu-rdc"}) != "-fgpu-rdc" || passes.empty() ||
      std::none_of(files.begin(), files.end(), has_assembly)) {
    return;
  }
  Flags flags = flags_of_pass(compile.flags, passes[0]);
  append(flags, compile.source_flags);
  const TemporaryFile object;
  const Finished finished = compiler.ask(flags, {"-w", "-fno-color-diagnostics", "-Xclang", "-emit-obj", "-o",
                                                 object.path, "-x", "hip", "-c", compile.source});
  std::string place;
  for (const std::string& line : lines_of(finished.errors)) {
    if (starts_with(line, "<inline asm>:") && !place.empty()) {
      explain_ptx(place.substr(0, place.rfind(':')) +
                  " has inline PTX, which has no counterpart on AMD GPUs, and fails the link if a kernel uses it.");
      return;
    }
    if (contains(line, ": error: ")) place = line.substr(0, line.find(": error: "));
  }
}

}  // namespace

Outcome compile_cuda(const Compiler& compiler, Compile compile, const std::function<Outcome(const Compile&)>& run,
                     bool gives_advice) {
  if (gives_advice) refuse_untranslated_flags(compile);
  correct_file(compile, compile.source);
  // A header that needs correcting fails the compile, so only then is the compiler asked for the headers.
  std::optional<HeldOutput> held(std::in_place);
  Outcome outcome = run(compile);
  if (outcome.status.code != 0 && correct_headers(compiler, compile)) {
    held.emplace();
    outcome = run(compile);
  }
  outcome = compile_leniently(compiler, compile, run, outcome, *held);
  held->release();
  if (!gives_advice) return outcome;

  const Words errors = lines_of(held->errors);
  if (outcome.status.failed() && std::any_of(errors.begin(), errors.end(), is_assembly_error)) {
    explain_ptx("inline PTX has no counterpart on AMD GPUs.");
  }
  if (outcome.status.failed()) return outcome;
  require_no_lost_code(compiler, compile, outcome.inputs);
  report_relocatable_ptx(compiler, compile, project_files(compile, outcome.inputs));
  return outcome;
}

}  // namespace hipwright
