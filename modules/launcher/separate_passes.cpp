#include "separate_passes.hpp"

#include <list>

#include "console.hpp"
#include "files.hpp"
#include "helper_steps.hpp"
#include "object_file.hpp"
#include "passes.hpp"
#include "product.hpp"

namespace hipwright {
namespace {

std::string obstacle_in_flags(const Flags& flags, const Words& architectures) {
  std::string flag = flag_that_chooses_output(flags);
  // These write files that are named after the object.
  if (flag.empty()) {
    flag = last_flag(flags, {"-gsplit-dwarf", "-ftime-trace", "-fsave-optimization-record", "-fstack-usage", "-MJ",
                             "--serialize-diagnostics", "-serialize-diagnostics"});
  }
  if (has_relocatable_code(flags)) flag = "-fgpu-rdc";
  if (last_flag(flags, {"-fuse-cuid"}) == "-fuse-cuid=random") flag = "-fuse-cuid=random";
  for (const std::string& architecture : architectures) {
    if (!starts_with(architecture, "gfx")) flag = "--offload-arch=" + architecture;
  }
  if (!flag.empty()) return "it is compiled with " + flag;
  return architectures.empty() ? "its command names no architecture" : "";
}

// The target's list has a source, a tab and one of its OBJECT_DEPENDS on each line.
Words object_depends_of(const std::string& source, const std::string& target_list) {
  const std::string start = absolute_path(source) + "\t";
  Words inputs;
  for (const std::string& line : lines_of(read_file(target_list).value_or(""))) {
    // It may also name the symbolic output of a custom command.
    if (starts_with(line, start) && is_file(after(line, "\t"))) inputs.push_back(after(line, "\t"));
  }
  return inputs;
}

// Newer compilers define a symbol with the source's ID, which no two objects of a link may share.
void make_id_unique(const std::string& path, const std::string& suffix) {
  std::string object = read_file(path).value_or("");
  const std::size_t at = object.rfind("__hip_cuid_");
  if (at == std::string::npos) return;
  const std::string name = object.c_str() + at;
  rename_symbols(object, {name}, suffix);
  write_file(path, object);
}

}  // namespace

SeparatePasses::SeparatePasses(const Compiler& compiler, const Compile& compile, const Options& options,
                               const PrecompiledHeaders& headers, const Ccache* ccache)
    : compiler_(compiler),
      compile_(compile),
      options_(options),
      headers_(headers),
      ccache_(ccache),
      flags_(compile.flags),
      architectures_(architectures_in(compile.flags)),
      extra_inputs_(compile.extra_inputs),
      obstacle_(obstacle_in_flags(compile.flags, architectures_)) {
  if (options.split_list.empty()) {
    folder_ = products_folder + "/passes/" + digest_of(compile.object);
    make_folder(folder_);
  } else {
    folder_ = folder_of_split_source(compile, options.split_list);
    append(extra_inputs_, object_depends_of(compile.source, options.split_list));
  }

  // The passes must agree on the source's ID. clang would hash the source's folder and each pass's own flags, and so
  // give other code in each checkout. The ID is therefore made unique afterwards, where the object allows that.
  if (last_flag(flags_, {"-cuid"}).empty() && last_flag(flags_, {"-fuse-cuid"}) != "-fuse-cuid=none") {
    Words identity = {folder_, absolute_path(compile.source)};
    append(identity, to_words(without_other_architectures(flags_, "")));
    const bool is_renamable = std::none_of(identity.begin(), identity.end(), [](const std::string& word) {
      return starts_with_one_of(word, {"-flto", "-fprofile", "-ffat-lto"});
    });
    if (is_renamable) id_suffix_ = "_" + digest_of(identity);
    flags_.push_back(
        {"-cuid=" + (is_renamable ? digest_of(name_of(compile.source)) : digest_of(identity)), std::nullopt});
  }
  append(flags_, compile.source_flags);
}

std::string SeparatePasses::code_object_path(const std::string& architecture) const {
  return folder_ + "/" + join(split(architecture, ":"), "_") + ".hsaco";
}

Outcome SeparatePasses::run_pass(const Pass& pass) const {
  if (options_.reuse_log.empty()) return pass.compile({}, {});
  return compile_or_reuse(compiler_, pass, Store(folder_, pass.name, ccache_), options_.reuse_log);
}

Outcome SeparatePasses::compile_for_gpu(const DriverPlan& plan, const std::string& architecture) const {
  const Step step = {to_words(plan.flags_of_gpu(architecture)), flags_, compile_.source, {architecture}, ""};
  const std::string output = code_object_path(architecture);
  const auto link = [&] { return plan.link(architecture, output); };
  return run_pass({architecture, headers_, step, output, plan.jobs_of(architecture), link, ""});
}

Outcome SeparatePasses::provide_code_object(const DriverPlan& plan, const std::string& architecture) const {
  if (options_.split_list.empty()) return compile_for_gpu(plan, architecture);
  Product code_object(compiler_, code_object_path(architecture), flags_, compile_.source, architecture);
  if (const auto inputs = code_object.current_inputs()) {
    const auto is_recorded = [&](const std::string& input) { return has(*inputs, input); };
    if (std::all_of(extra_inputs_.begin(), extra_inputs_.end(), is_recorded)) return {{}, *inputs};
  }
  code_object.begin();
  Outcome outcome = compile_for_gpu(plan, architecture);
  append(outcome.inputs, extra_inputs_);
  if (!outcome.status.failed()) code_object.finish(outcome.inputs);
  return outcome;
}

Outcome SeparatePasses::help(const std::string& architecture) const {
  if (!obstacle_.empty() || !has(architectures_, architecture)) return {};
  const Product code_object(compiler_, code_object_path(architecture), flags_, compile_.source, architecture);
  const FileLock lock(code_object.lock_path(), false);
  if (lock.is_held()) {
    if (const auto inputs = code_object.current_inputs(); inputs && extra_inputs_.empty()) return {{}, *inputs};
    const DriverPlan plan(compiler_, flags_, compile_);
    return plan.is_separable() ? provide_code_object(plan, architecture) : Outcome();
  }
  // The inputs make the build tool run this step again, when there is something to help with.
  const Words inputs = code_object.recorded_inputs();
  if (!inputs.empty() && std::all_of(inputs.begin(), inputs.end(), is_file)) return {{}, inputs};
  return {{}, scan_inputs(compiler_, flags_, compile_.source, {architecture}).value_or(Words())};
}

Outcome SeparatePasses::make_bundle(const DriverPlan& plan, const std::string& path) const {
  // The locks are kept, so that no helper replaces a code object before it is bundled.
  std::list<FileLock> locks;
  std::map<std::string, std::string> code_objects;
  Words inputs;
  for (const bool waits : {false, true}) {
    for (const std::string& architecture : architectures_) {
      if (code_objects.count(architecture) > 0) continue;
      if (!locks.emplace_back(code_object_path(architecture) + ".lock", waits).is_held()) continue;
      Outcome outcome = provide_code_object(plan, architecture);
      if (outcome.status.failed()) return outcome;
      append(inputs, outcome.inputs);
      code_objects[architecture] = code_object_path(architecture);
    }
  }
  const Finished bundled = plan.bundle(code_objects, path);
  show_output(bundled.output);
  show_errors(bundled.errors);
  if (options_.split_list.empty()) {
    for (const auto& code_object : code_objects) remove_path(code_object.second);
  }
  return {bundled.status, inputs};
}

Outcome SeparatePasses::compile_for_host(const DriverPlan& plan, const std::string& bundle_path,
                                         const std::string& depfile) const {
  // A cache would not read the bundle, so its name tells its content.
  const std::string bundle = read_file(bundle_path).value_or("");
  const TemporaryFile named_bundle(bundle_path + "-" + digest_of(bundle));
  rename_file(bundle_path, named_bundle.path);
  Words arguments = to_words(flags_of_pass(flags_, host_pass));
  append(arguments, compiler_.front_end_flag("-fcuda-include-gpubinary"));
  append(arguments, compiler_.front_end_flag(named_bundle.path));
  append(arguments, words_of({"-MD", "-MT", compile_.object, "-MF", depfile}));
  const Step step = {arguments, flags_, compile_.source, {}, depfile};
  Outcome outcome = run_pass({host_pass, headers_, step, compile_.object, plan.jobs_of(host_pass), {}, bundle});
  if (!outcome.status.failed() && !id_suffix_.empty()) make_id_unique(compile_.object, id_suffix_);
  return outcome;
}

std::optional<Outcome> SeparatePasses::compile_source(const std::string& host_depfile) const {
  std::optional<DriverPlan> plan;
  if (obstacle_.empty()) plan.emplace(compiler_, flags_, compile_);
  if (!plan || !plan->is_separable()) {
    const std::string cause = plan ? "the compiler does not bundle just the architectures of its command" : obstacle_;
    if (!options_.split_list.empty()) notify(compile_.source + " is not split by architecture, because " + cause + ".");
    if (!options_.reuse_log.empty()) notify(compile_.source + " cannot reuse its kernels, because " + cause + ".");
    return std::nullopt;
  }
  const TemporaryFile bundle(folder_ + "/bundle");
  Outcome device = make_bundle(*plan, bundle.path);
  if (device.status.failed()) return device;
  Outcome outcome = compile_for_host(*plan, bundle.path, host_depfile);
  append(outcome.inputs, device.inputs);
  return outcome;
}

}  // namespace hipwright
