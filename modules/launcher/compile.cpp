#include "compile.hpp"

#include "console.hpp"
#include "depfile.hpp"
#include "error.hpp"
#include "files.hpp"
#include "passes.hpp"
#include "shared_kernels.hpp"
#include "split.hpp"
#include "stale_objects.hpp"
#include "static_variables.hpp"

#if __has_include("cuda/corrections.hpp")
#include "cuda/corrections.hpp"
#define HIPWRIGHT_HAS_CUDA
#endif

namespace hipwright {
namespace {

Outcome compile_in_one_piece(const Compile& compile, const PrecompiledHeaders& headers,
                             const std::string& host_depfile) {
  Step step = {to_words(compile.source_flags), compile.flags, compile.source, device_passes_in(compile.flags),
               host_depfile};
  append(step.arguments, with_depfile(compile, host_depfile));
  append(step.flags, compile.source_flags);
  return headers.run(step);
}

void finish_object(const Compiler& compiler, const Compile& compile, const Options& options) {
  if (!makes_whole_object(compile.flags)) return;
  if (options.repairs_statics && has_relocatable_code(compile.flags)) repair_static_variables(compiler, compile);
  if (!compile.variant.empty()) keep_kernels_apart(compiler, compile);
}

Outcome attempt(const Compiler& compiler, const Compile& compile, const Options& options,
                const std::optional<std::string>& helped_architecture) {
  const PrecompiledHeaders headers(compiler, compile, options.unshared_list);
  if (helped_architecture)
    return SplitSource(compiler, compile, headers, options.split_list).help(*helped_architecture);
  headers.register_object();
  const TemporaryFile host_depfile(compile.object + ".host.d");
  remove_path(host_depfile.path);
  std::optional<Outcome> outcome;
  if (!options.split_list.empty()) {
    outcome = SplitSource(compiler, compile, headers, options.split_list).compile_source(host_depfile.path);
  }
  if (!outcome) outcome = compile_in_one_piece(compile, headers, host_depfile.path);
  if (!outcome->status.failed()) finish_object(compiler, compile, options);
  append(outcome->inputs, compile.extra_inputs);
  return *outcome;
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
  const bool needs_inputs = options.lists_device_inputs || options.corrects_cuda || !options.unshared_list.empty() ||
                            !options.split_list.empty();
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

}  // namespace hipwright
