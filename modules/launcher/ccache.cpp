#include "ccache.hpp"

#include "depfile.hpp"
#include "error.hpp"
#include "files.hpp"
#include "passes.hpp"
#include "response_files.hpp"

namespace hipwright {
namespace {

const std::string call_variable = "HIPWRIGHT_BEHIND_CCACHE";
const std::string result_variable = "HIPWRIGHT_RESULT_FOR_CCACHE";

// The parts of a call.
enum CallField : unsigned char {
  hipcc_field,
  unshared_field,
  split_field,
  reuse_field,
  program_field,
  prefix_field,
  in_front_field,
  restorations_field,
  call_field_count
};

// ccache divides its prefix at spaces, so a launcher with one in its path has to be looked up.
Words assignments_of_prefix(const Wrappers& wrappers, const std::string& launcher) {
  if (!contains(launcher, " ")) return {"CCACHE_PREFIX=" + launcher};
  const std::string path = wrappers.ccache_path.empty() ? variable("PATH") : wrappers.ccache_path;
  return {"CCACHE_PREFIX=" + std::string(name_of(launcher)),
          "CCACHE_PATH=" + std::string(folder_of(launcher)) + (is_windows ? ";" : ":") + path};
}

// ccache sees neither the device libraries nor a compiler behind a script. The driver is asked once in each build.
std::string digest_of_toolchain(const Compiler& compiler, const Flags& all_flags) {
  Flags flags;
  for (const Flag& flag : all_flags) {
    if (!starts_with_one_of(flag.name, {"-D", "-U", "-I", "-isystem", "-include", "-W"})) flags.push_back(flag);
  }
  const std::string run = build_run();
  const std::string path =
      products_folder + "/toolchains/" + digest_of(compiler.identity() + digest_of(to_words(flags)));
  const Words known = unpack(read_file(path).value_or(""));
  if (known.size() == 2 && !run.empty() && known[0] == run) return known[1];

  flags.push_back({"-###", std::nullopt});
  const Finished plan = compiler.ask(flags, {"-x", "hip", empty_source()});
  Words libraries;
  for (const Words& job : jobs_in(plan)) {
    for (const std::string& word : job) {
      if (ends_with(word, ".bc")) libraries.push_back(word);
    }
  }
  const std::string version(first_line(after(plan.errors + plan.output, "clang version ")));
  std::string digest = digest_of(version + digest_of_contents(without_duplicates(libraries)));
  write_file(path, pack({run, digest}));
  return digest;
}

std::string describe_call(const Compiler& compiler, const Options& options, const Words& prefix) {
  Words call(call_field_count);
  call[hipcc_field] = options.is_hipcc ? "hipcc" : "";
  call[unshared_field] = options.unshared_list;
  call[split_field] = options.split_list;
  call[reuse_field] = options.reuse_log;
  const Words& program = compiler.program();
  call[program_field] = pack(program);
  call[prefix_field] = pack(prefix);
  // Split passes go through ccache once more, so that each GPU hits by itself. Reuse sees to that in its own way.
  const bool caches_passes = !options.split_list.empty() && options.reuse_log.empty() && !compiler.may_add_flags();
  call[in_front_field] =
      pack(caches_passes ? Words(program.begin(), program.end() - 1) : split(compiler.wrappers().ccache_prefix, " "));
  Words restorations;
  for (const std::string name :
       {"CCACHE_DISABLE", "CCACHE_PREFIX", "CCACHE_PATH", "CCACHE_DEPEND", "CCACHE_NODEPEND"}) {
    restorations.push_back(variable(name).empty() ? name : join({name, variable(name)}, "="));
  }
  call[restorations_field] = pack(restorations);
  return pack(call);
}

// Takes out what the launcher in front of ccache added, so that sources with equal flags have them again.
void separate_added_flags(Compile& compile) {
  const auto take_out = [](Flags& flags) {
    Flags kept;
    Flags corrections;
    for (const Flag& flag : flags) {
      if (flag.name == "-Xclang" && (flag.value == "-remap-file" || corrections.size() % 2 == 1)) {
        corrections.push_back(flag);
      } else if (!starts_with(flag.name, "-frandom-seed=hipwright")) {
        kept.push_back(flag);
      }
    }
    flags = kept;
    return corrections;
  };
  compile.source_flags = take_out(compile.flags);
  Flags arguments = parse_flags(expand_response_files(compile.arguments));
  take_out(arguments);
  compile.arguments = to_words(arguments);
}

}  // namespace

bool can_go_behind_ccache(const Compiler& compiler, const Options& options) {
  return compiler.wrappers().take_prefix && !contains(name_of(options.launcher), " ");
}

Outcome compile_through_ccache(const Compiler& compiler, const Step& step, const Options& options) {
  Supervision supervision;
  supervision.assignments = assignments_of_prefix(compiler.wrappers(), options.launcher);
  supervision.assignments.push_back(call_variable + "=" + describe_call(compiler, options, supervision.assignments));

  // clang ignores -frandom-seed, but it is part of a cache's key.
  std::string seed = "-frandom-seed=hipwright-all-passes";
  if (!options.reuse_log.empty()) seed += digest_of_toolchain(compiler, step.flags);
  if (hides_device_edits(compiler, step.flags) && !compiler.may_add_flags()) {
    // In depend mode ccache goes by the depfile, which here has what the device passes read.
    append(supervision.assignments,
           words_of({"CCACHE_NODEPEND", "CCACHE_DEPEND=1", "CCACHE_NODIRECT", "CCACHE_DIRECT=1"}));
  } else if (hides_device_edits(compiler, step.flags)) {
    const auto scanned = scan_inputs(compiler, step.flags, step.source, step.device_passes);
    seed += scanned ? digest_of_contents(*scanned) : unique_name();
  }
  Words arguments = {seed};
  append(arguments, step.arguments);
  Outcome outcome = {compiler.compile(arguments, {}, false, supervision).status, {}};
  if (outcome.status.failed()) return outcome;

  const std::string depfile = read_file(step.host_depfile).value_or("");
  outcome.inputs = parse_depfile(depfile).inputs;
  if (!contains(depfile, complete_depfile_mark) ||
      !std::all_of(outcome.inputs.begin(), outcome.inputs.end(), is_file)) {
    Words passes = step.device_passes;
    passes.push_back(host_pass);
    outcome.inputs = scan_after_success(compiler, step, passes);
  }
  return outcome;
}

std::string take_call_from_ccache() {
  std::string call = variable(call_variable);
  assign(call_variable);
  return call;
}

MissedCompile read_missed_compile(const std::string& packed_call, const Words& command) {
  const Words call = unpack(packed_call);
  if (call.size() != call_field_count) throw Error(call_variable + " is the launcher's own variable. Do not set it.");
  for (const std::string& restoration : unpack(call[restorations_field])) assign(restoration);
  Options options;
  options.is_hipcc = !call[hipcc_field].empty();
  options.unshared_list = call[unshared_field];
  options.split_list = call[split_field];
  options.reuse_log = call[reuse_field];

  Words whole = unpack(call[in_front_field]);
  const std::size_t position = whole.size();
  append(whole, command);
  auto compile = parse_compile(whole, position, options.is_hipcc);
  if (!compile) become(whole);
  separate_added_flags(*compile);
  return {Compiler({}, compile->program, true), *compile, options,
          Ccache(unpack(call[program_field]), unpack(call[prefix_field]))};
}

std::optional<std::string> Ccache::fetch(const std::string& key) const {
  return compile_key(key, {result_variable + "=none"});
}

void Ccache::store(const std::string& key, const std::string& path) const {
  compile_key(key, {result_variable + "=" + path, "CCACHE_NORECACHE", "CCACHE_RECACHE=1"});
}

// ccache takes the key for a preprocessed source, and the result for its object. The key covers the compiler.
std::optional<std::string> Ccache::compile_key(const std::string& key, const Words& assignments) const {
  const TemporaryFile folder;
  write_file(folder.path + "/key.ii", "int hipwright_" + key + ";\n");
  Words command = program_;
  append(command, {"-c", folder.path + "/key.ii", "-o", folder.path + "/result.o"});
  Words all = assignments_;
  append(all, assignments);
  append(all, words_of({"CCACHE_COMPILERCHECK=none", "CCACHE_SLOPPINESS=locale", "CCACHE_DIRECT", "CCACHE_NODIRECT=1",
                        "CCACHE_HARDLINK", "CCACHE_NOHARDLINK=1"}));
  if (run_program(command, {true, true}, all).status.failed()) return std::nullopt;
  return read_file(folder.path + "/result.o");
}

bool hand_result_to_ccache(const Words& arguments) {
  const std::string path = variable(result_variable);
  if (path.empty()) return false;
  const Words outputs = values_of(parse_flags(arguments), {"-o"});
  const auto result = path == "none" ? std::nullopt : read_file(path);
  if (!result || outputs.empty()) throw Error("ccache has no such result.");
  write_file(outputs.back(), *result);
  return true;
}

}  // namespace hipwright
