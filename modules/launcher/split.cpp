#include "split.hpp"

#include <list>

#include "console.hpp"
#include "error.hpp"
#include "files.hpp"
#include "passes.hpp"
#include "product.hpp"

namespace hipwright {
namespace {

std::string obstacle_to_splitting(const Flags& flags, const Words& architectures) {
  std::string flag = flag_that_chooses_output(flags);
  // All but the first write files that are named after the object.
  if (flag.empty()) {
    flag = last_flag(flags, {"--offload-new-driver", "-gsplit-dwarf", "-ftime-trace", "-fsave-optimization-record",
                             "-fstack-usage", "-MJ", "--serialize-diagnostics", "-serialize-diagnostics"});
  }
  if (has_relocatable_code(flags)) flag = "-fgpu-rdc";
  if (last_flag(flags, {"-fuse-cuid"}) == "-fuse-cuid=random") flag = "-fuse-cuid=random";
  for (const std::string& architecture : architectures) {
    if (!starts_with(architecture, "gfx")) flag = "--offload-arch=" + architecture;
  }
  if (!flag.empty()) return "it is compiled with " + flag;
  return architectures.empty() ? "its command names no architecture" : "";
}

// The bundler's targets end in their architectures. The host's gives an empty name.
Words bundled_architectures(const Words& bundler) {
  Words architectures;
  for (const std::string& word : bundler) {
    if (!starts_with(word, "-targets=")) continue;
    for (const std::string& target : split(after(word, "="), ",")) {
      architectures.push_back(starts_with(target, "host") ? "" : "gfx" + after(target, "-gfx"));
    }
  }
  return architectures;
}

}  // namespace

std::optional<std::string> enter_helper_step(Compile& compile) {
  const auto mark = std::find_if(compile.flags.begin(), compile.flags.end(),
                                 [](const Flag& flag) { return flag.name == helper_step_mark; });
  if (mark == compile.flags.end()) return std::nullopt;
  compile.flags.erase(mark);
  const Words lines = lines_of(read_file(compile.source).value_or(""));
  if (lines.size() != 2) throw Error(compile.source + " is damaged. Run CMake again, which writes it.");
  // The source's path is in __FILE__, so it is spelt as the build tool spells it.
  const bool has_backslashes = is_windows && contains(compile.source, "\\");
  compile.source = after(lines[1], ": ");
  if (has_backslashes) std::replace(compile.source.begin(), compile.source.end(), '/', '\\');
  return canonical_architecture(after(lines[0], ": "));
}

SplitSource::SplitSource(const Compiler& compiler, const Compile& compile, const PrecompiledHeaders& headers,
                         const std::string& target_list)
    : compiler_(compiler),
      compile_(compile),
      headers_(headers),
      flags_(compile.flags),
      architectures_(architectures_in(compile.flags)),
      extra_inputs_(compile.extra_inputs),
      obstacle_(obstacle_to_splitting(compile.flags, architectures_)) {
  const std::string source = absolute_path(compile.source);
  for (const std::string& line : lines_of(read_file(target_list).value_or(""))) {
    // OBJECT_DEPENDS may also name the symbolic output of a custom command.
    if (starts_with(line, source + "\t") && is_file(after(line, "\t"))) extra_inputs_.push_back(after(line, "\t"));
  }
  Words identity = words_of({name_of(target_list), source});
  for (const std::string& definition : values_of(compile.flags, {"-D"})) {
    if (starts_with(definition, "CMAKE_INTDIR=")) identity.push_back(definition);
  }
  folder_ = products_folder + "/split/" + digest_of(identity);
  make_folder(folder_);

  // The passes must agree on the ID that names a source's static variables. clang would hash each one's own flags.
  if (last_flag(flags_, {"-cuid"}).empty() && last_flag(flags_, {"-fuse-cuid"}) != "-fuse-cuid=none") {
    append(identity, to_words(without_other_architectures(flags_, "")));
    flags_.push_back({"-cuid=" + digest_of(identity), std::nullopt});
  }
  append(flags_, compile.source_flags);
}

std::string SplitSource::code_object_path(const std::string& architecture) const {
  return folder_ + "/" + join(split(architecture, ":"), "_") + ".hsaco";
}

Outcome SplitSource::provide_code_object(const std::string& architecture) const {
  Product code_object(compiler_, code_object_path(architecture), flags_, compile_.source, architecture);
  if (const auto inputs = code_object.current_inputs()) {
    const auto is_recorded = [&](const std::string& input) { return has(*inputs, input); };
    if (std::all_of(extra_inputs_.begin(), extra_inputs_.end(), is_recorded)) return {{}, *inputs};
  }
  code_object.begin();
  Words arguments = to_words(flags_of_pass(flags_, architecture));
  append(arguments, words_of({"-o", code_object.path(), "-x", "hip", "-c", compile_.source}));
  Outcome outcome = headers_.run({arguments, flags_, compile_.source, {architecture}, ""});
  append(outcome.inputs, extra_inputs_);
  if (!outcome.status.failed()) code_object.finish(outcome.inputs);
  return outcome;
}

Outcome SplitSource::help(const std::string& architecture) const {
  const bool is_wanted = has(architectures_, architecture);
  if (!obstacle_.empty() || !is_wanted) return {};
  const Product code_object(compiler_, code_object_path(architecture), flags_, compile_.source, architecture);
  const FileLock lock(code_object.lock_path(), false);
  if (lock.is_held()) return provide_code_object(architecture);
  // The inputs make the build tool run this step again, when there is something to help with.
  const Words inputs = code_object.recorded_inputs();
  if (!inputs.empty() && std::all_of(inputs.begin(), inputs.end(), is_file)) return {{}, inputs};
  return {{}, scan_inputs(compiler_, flags_, compile_.source, {architecture}).value_or(Words())};
}

// The command is the driver's own, so that names, alignment and compression are as in one piece. It is empty if the
// driver bundles anything but the code objects of the architectures in the flags.
Words SplitSource::ask_for_bundler(const std::string& bundle) const {
  const auto jobs = compiler_.ask_for_jobs(
      flags_, {"--cuda-device-only", "--gpu-bundle-output", "-o", bundle, "-x", "hip", "-c", compile_.source});
  if (jobs.empty() || !has(jobs.back(), "-type=o")) return {};
  Words command;
  for (const std::string& word : jobs.back()) {
    if (!starts_with(word, "-input=")) command.push_back(word);
  }
  std::size_t count = 0;
  for (const std::string& architecture : bundled_architectures(command)) {
    command.push_back("-input=" + (architecture.empty() ? empty_source() : code_object_path(architecture)));
    if (architecture.empty()) continue;
    if (!has(architectures_, architecture)) return {};
    ++count;
  }
  return count == architectures_.size() ? command : Words();
}

std::optional<Outcome> SplitSource::compile_source(const std::string& host_depfile) const {
  const TemporaryFile bundle(folder_ + "/bundle");
  const Words bundler = obstacle_.empty() ? ask_for_bundler(bundle.path) : Words();
  if (bundler.empty()) {
    notify(compile_.source + " is not split by architecture, because " +
           (obstacle_.empty() ? "the compiler does not bundle just the architectures of its command" : obstacle_) +
           ".");
    return std::nullopt;
  }

  // The locks are kept, so that no helper replaces a code object before it is bundled.
  std::list<FileLock> locks;
  Words inputs;
  Words pending = architectures_;
  for (const bool waits : {false, true}) {
    Words busy;
    for (const std::string& architecture : pending) {
      if (!locks.emplace_back(code_object_path(architecture) + ".lock", waits).is_held()) {
        busy.push_back(architecture);
        continue;
      }
      Outcome outcome = provide_code_object(architecture);
      if (outcome.status.failed()) return outcome;
      append(inputs, outcome.inputs);
    }
    pending = busy;
  }
  const Finished bundled = run_program(bundler, {true, true}, {});
  show_output(bundled.output);
  show_errors(bundled.errors);
  if (bundled.status.failed()) return Outcome{bundled.status, {}};
  locks.clear();

  // A cache would not read the bundle, so its name tells its content.
  const TemporaryFile named_bundle(bundle.path + "-" + digest_of(read_file(bundle.path).value_or("")));
  rename_file(bundle.path, named_bundle.path);
  Words arguments = to_words(flags_of_pass(flags_, host_pass));
  append(arguments, compiler_.front_end_flag("-fcuda-include-gpubinary"));
  append(arguments, compiler_.front_end_flag(named_bundle.path));
  append(arguments, words_of({"-MD", "-MT", compile_.object, "-MF", host_depfile, "-o", compile_.object, "-x", "hip",
                              "-c", compile_.source}));
  Outcome outcome = headers_.run({arguments, flags_, compile_.source, {}, host_depfile});
  append(outcome.inputs, inputs);
  return outcome;
}

// It gets the flags that mark an object, since one without the others' marks turns off -fcf-protection and its like.
void write_empty_object(const Compiler& compiler, const Compile& compile) {
  Flags marks;
  for (const Flag& flag : compile.flags) {
    const Flag& for_host = flag.name == "-Xarch_host" ? Flag{flag.value.value_or(""), std::nullopt} : flag;
    if (starts_with_one_of(for_host.name, {"--target=", "-target", "-m32", "-m64",
                                           "-mabi=", "-march=", "-mbranch-protection=", "-fcf-protection"})) {
      marks.push_back(for_host);
    }
  }
  const std::string shared = products_folder + "/split/" + digest_of(compiler.identity() + digest_of(to_words(marks)));
  auto object = read_file(shared);
  if (!object) {
    const TemporaryFile made;
    const Finished finished = compiler.ask(marks, {"-o", made.path, "-x", "c++", "-c", empty_source()});
    object = read_file(made.path);
    if (!object) throw Error("the compiler made no empty object. Turn SPLIT_ARCHITECTURES off.\n" + finished.errors);
    write_file(shared, *object);
  }
  write_file(compile.object, *object);
}

}  // namespace hipwright
