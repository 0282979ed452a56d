#include "compile.hpp"

#include "console.hpp"
#include "depfile.hpp"
#include "error.hpp"
#include "files.hpp"
#include "helper_steps.hpp"
#include "passes.hpp"
#include "reuse/report.hpp"
#include "separate_passes.hpp"
#include "shared_kernels.hpp"
#include "stale_objects.hpp"
#include "static_variables.hpp"

#if __has_include("cuda/corrections.hpp")
#include "cuda/corrections.hpp"
#include "cuda/stand_in.hpp"
#define HIPWRIGHT_HAS_CUDA
#endif

namespace hipwright {
namespace {

Step step_of_all_passes(const Compile& compile, const std::string& host_depfile) {
  Step step = {to_words(compile.source_flags), compile.flags, compile.source, device_passes_in(compile.flags),
               host_depfile};
  append(step.arguments, with_depfile(compile, host_depfile));
  append(step.flags, compile.source_flags);
  return step;
}

Compiler compiler_of_passes(const Compiler& compiler, [[maybe_unused]] const Options& options) {
#ifdef HIPWRIGHT_HAS_CUDA
  if (options.corrects_cuda)
    return compiler.with_stand_in(provide_stand_in(options.launcher, compiler.program().back()));
#endif
  return compiler;
}

// `ccache` is there if the launcher runs behind it.
Outcome make_object(const Compiler& given, const Compile& compile, const Options& options,
                    const std::string& host_depfile, const Ccache* ccache) {
  const Compiler compiler = compiler_of_passes(given, options);
  const PrecompiledHeaders headers(compiler, compile, options.unshared_list);
  headers.register_object();
  if (!options.split_list.empty() || !options.reuse_log.empty()) {
    const SeparatePasses passes(compiler, compile, options, headers, ccache);
    if (auto outcome = passes.compile_source(host_depfile)) return *outcome;
  }
  const Stopwatch stopwatch;
  Outcome outcome = headers.run(step_of_all_passes(compile, host_depfile));
  if (!options.reuse_log.empty()) log_pass(options.reuse_log, compile.source, all_passes, stopwatch.seconds(), {});
  return outcome;
}

Outcome make_object_through_ccache(const Compiler& compiler, const Compile& compile, const Options& options,
                                   const std::string& host_depfile) {
  const Step step = step_of_all_passes(compile, host_depfile);
  if (!options.reuse_log.empty()) log_source(options.reuse_log, compile.source);
  if (options.split_list.empty()) return compile_through_ccache(compiler, step, options);
  const Mailbox mailbox(folder_of_split_source(compile, options.split_list));
  const FileLock lock(mailbox.lock_path(), true);
  Outcome outcome = compile_through_ccache(compiler, step, options);
  mailbox.tell_end(outcome.inputs);
  return outcome;
}

Outcome help(const Compiler& given, const Compile& compile, const Options& options, const std::string& architecture,
             const Ccache* ccache) {
  const Compiler compiler = compiler_of_passes(given, options);
  const PrecompiledHeaders headers(compiler, compile, options.unshared_list);
  return SeparatePasses(compiler, compile, options, headers, ccache).help(architecture);
}

Outcome help_after_miss(const Compiler& compiler, const Compile& compile, const Options& options,
                        const std::string& architecture) {
  const auto message = Mailbox(folder_of_split_source(compile, options.split_list)).await();
  if (!message.inputs.empty()) return {{}, message.inputs};
  if (message.call.empty())
    return {{}, scan_inputs(compiler, compile.flags, compile.source, {architecture}).value_or(Words())};
  const MissedCompile missed = read_missed_compile(message.call, message.command);
  return help(missed.compiler, missed.compile, missed.options, architecture, &missed.ccache);
}

void finish_object(const Compiler& given, const Compile& compile, const Options& options) {
  if (!makes_whole_object(compile.flags)) return;
  const Compiler compiler = compiler_of_passes(given, options);
  if (options.repairs_statics && has_relocatable_code(compile.flags)) repair_static_variables(compiler, compile);
  if (!compile.variant.empty()) keep_kernels_apart(compiler, compile);
}

Outcome attempt(const Compiler& compiler, const Compile& compile, const Options& options,
                const std::optional<std::string>& helped_architecture) {
  const bool has_ccache_first = options.has_speed_setting() && can_go_behind_ccache(compiler, options);
  if (helped_architecture) {
    return has_ccache_first ? help_after_miss(compiler, compile, options, *helped_architecture)
                            : help(compiler, compile, options, *helped_architecture, nullptr);
  }
  const TemporaryFile host_depfile(compile.object + ".host.d");
  remove_path(host_depfile.path);
  Outcome outcome = has_ccache_first ? make_object_through_ccache(compiler, compile, options, host_depfile.path)
                                     : make_object(compiler, compile, options, host_depfile.path, nullptr);
  if (!outcome.status.failed()) finish_object(compiler, compile, options);
  append(outcome.inputs, compile.extra_inputs);
  return outcome;
}

Outcome compile_source(const Compiler& compiler, const Compile& compile, const Options& options,
                       const std::optional<std::string>& helped_architecture) {
  const auto run = [&](const Compile& corrected) { return attempt(compiler, corrected, options, helped_architecture); };
#ifdef HIPWRIGHT_HAS_CUDA
  if (options.corrects_cuda) return compile_cuda(compiler, compile, run, !helped_architecture);
#endif
  return run(compile);
}

// A helper step never fails. The source's own step meets the same error, and reports it.
Outcome run_helper_step(const Compiler& compiler, const Compile& compile, const Options& options,
                        const std::string& architecture) {
  Outcome outcome;
  {
    HeldOutput held;
    outcome = compile_source(compiler, compile, options, architecture);
    if (!outcome.status.failed() && !outcome.inputs.empty()) held.release();
  }
  if (outcome.status.failed()) {
    outcome = {{}, scan_inputs(compiler, compile.flags, compile.source, {architecture}).value_or(Words())};
  }
  write_empty_object(compiler, compile);
  return outcome;
}

}  // namespace

Status run_compile(const Compiler& compiler, Compile compile, const Options& options) {
  const bool needs_inputs = options.lists_device_inputs || options.corrects_cuda || options.has_speed_setting();
  // With -### the driver only prints its commands.
  if (!needs_inputs || !last_flag(compile.flags, {"-###"}).empty()) {
    const Status status = compiler.compile(compile.arguments, {}, false).status;
    if (!status.failed()) finish_object(compiler, compile, options);
    return status;
  }
  const bool is_read_by_build_tool = !compile.depfile.empty();
  if (!is_read_by_build_tool && options.depfile_folder.empty()) {
    throw Error("the command for " + compile.source +
                " asks for no depfile, so an edit to a header would go unnoticed. " +
                "Keep -MD in CMAKE_DEPFILE_FLAGS_<LANG>, and <FLAGS> in CMAKE_<LANG>_COMPILE_OBJECT.");
  }
  const auto write_depfile = [&](const Words& inputs) {
    if (is_read_by_build_tool) {
      write_file(compile.depfile, format_depfile({compile.object, inputs}));
    } else {
      record_inputs(options.depfile_folder, {compile.object, inputs});
    }
  };
  // Until the list is complete it names a file that is never there, so a build that is killed repeats this compile.
  Words inputs = {compile.source};
  write_depfile({compile.source, compile.object + ".unfinished"});

  const auto helped_architecture = options.split_list.empty() ? std::nullopt : enter_helper_step(compile);
  try {
    const Outcome outcome = helped_architecture ? run_helper_step(compiler, compile, options, *helped_architecture)
                                                : compile_source(compiler, compile, options, std::nullopt);
    if (outcome.status.failed()) return outcome.status;
    append(inputs, outcome.inputs);
    write_depfile(inputs);
    return {};
  } catch (...) {
    if (is_file(compile.object)) remove_path(compile.object);
    throw;
  }
}

std::optional<Status> run_as_stand_in([[maybe_unused]] const Words& command) {
#ifdef HIPWRIGHT_HAS_CUDA
  return stand_in_for_clang(command);
#else
  return std::nullopt;
#endif
}

Status run_behind_ccache(const std::string& call, const Words& command) {
  if (is_preprocessor_run(command)) return preprocess_every_pass(command);
  const MissedCompile missed = read_missed_compile(call, command);
  const Compile& compile = missed.compile;
  if (!missed.options.split_list.empty()) {
    Mailbox(folder_of_split_source(compile, missed.options.split_list)).tell_miss(call, command);
  }
  const TemporaryFile host_depfile(compile.object + ".pass.d");
  remove_path(host_depfile.path);
  const Outcome outcome = make_object(missed.compiler, compile, missed.options, host_depfile.path, &missed.ccache);
  if (!outcome.status.failed() && !compile.depfile.empty()) {
    write_file(compile.depfile, format_depfile({compile.object, outcome.inputs}) + complete_depfile_mark + "\n");
  }
  return outcome.status;
}

}  // namespace hipwright
