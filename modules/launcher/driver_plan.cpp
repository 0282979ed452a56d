#include "driver_plan.hpp"

#include <list>

#include "files.hpp"
#include "object_file.hpp"
#include "passes.hpp"

namespace hipwright {
namespace {

const std::string input_mark = "<input>";
const std::string output_mark = "<output>";

std::string word_after(const Words& job, std::string_view option) {
  const auto found = std::find(job.begin(), job.end(), option);
  return found == job.end() || found + 1 == job.end() ? "" : found[1];
}

// The jobs that lead to a file, with marks for the files that they read and write.
std::vector<Words> jobs_that_make(const std::vector<Words>& jobs, const std::string& file) {
  std::vector<Words> chain;
  Words wanted = {file};
  for (auto job = jobs.rbegin(); job != jobs.rend(); ++job) {
    const std::string output = word_after(*job, "-o");
    if (output.empty() || !has(wanted, output)) continue;
    if (!chain.empty()) std::replace(chain[0].begin(), chain[0].end(), output, input_mark);
    wanted = *job;
    chain.insert(chain.begin(), *job);
    std::replace(chain[0].begin(), chain[0].end(), output, output_mark);
    if (!has(*job, "-cc1")) continue;
    chain[0].back() = input_mark;
    return chain;
  }
  return {};
}

Words without_words_that_start(const Words& job, Choices starts) {
  Words kept;
  for (const std::string& word : job) {
    if (!starts_with_one_of(word, starts)) kept.push_back(word);
  }
  return kept;
}

Words values_in_job(const Words& job, std::string_view start) {
  Words values;
  for (const std::string& word : job) {
    if (starts_with(word, start)) values.push_back(word.substr(start.size()));
  }
  return values;
}

Finished run_job(Words job, const std::string& input, const std::string& output) {
  for (std::string& word : job) {
    if (word == output_mark) word = output;
    if (const std::size_t at = word.find(input_mark); at != std::string::npos)
      word.replace(at, input_mark.size(), input);
  }
  return run_program(job, {true, true}, {});
}

}  // namespace

DriverPlan::DriverPlan(const Compiler& compiler, const Flags& flags, const Compile& compile) : flags_(flags) {
  const auto ask = [&](const Flags& asked) {
    return compiler.ask_for_jobs(asked, {"-o", compile.object, "-x", "hip", "-c", compile.source});
  };
  const std::vector<Words> jobs = ask(flags);
  if (jobs.size() < 3 || !has(jobs.back(), "-fcuda-include-gpubinary")) return;
  jobs_[host_pass] = jobs_that_make(jobs, word_after(jobs.back(), "-o"));
  is_new_driver_ = has(jobs[jobs.size() - 2], "--emit-fatbin-only");
  if (!(is_new_driver_ ? read_new_driver(jobs) : read_old_driver(jobs))) return;

  const Words architectures = architectures_in(flags);
  const auto is_missing = [](const auto& pass) { return pass.second.empty(); };
  is_separable_ = std::is_permutation(order_.begin(), order_.end(), architectures.begin(), architectures.end()) &&
                  std::none_of(jobs_.begin(), jobs_.end(), is_missing);
  if (!is_separable_ || !is_new_driver_) return;
  // This driver chooses other flags for a pass that runs alone, unless it is talked out of that.
  const std::vector<Words> alone = jobs_that_make(ask(flags_of_gpu(order_[0])), compile.object);
  const auto without_own_flags = [](const Words& job) {
    return without_words_that_start(job, {"-emit-llvm-uselists", "-no-emit-llvm-uselists", "-object-file-name"});
  };
  is_separable_ = alone.size() == 1 && without_own_flags(alone[0]) == without_own_flags(jobs_[order_[0]][0]);
}

// The bundler's targets end in their architectures, and have the order of its inputs. The host's is the first.
bool DriverPlan::read_old_driver(const std::vector<Words>& jobs) {
  const Words& bundler = jobs[jobs.size() - 2];
  const Words targets = split(join(values_in_job(bundler, "-targets="), ","), ",");
  const Words inputs = values_in_job(bundler, "-input=");
  if (targets.empty() || targets.size() != inputs.size() || !starts_with(targets[0], "host")) return false;
  for (std::size_t at = 1; at < targets.size(); ++at) {
    order_.push_back("gfx" + after(targets[at], "-gfx"));
    jobs_[order_.back()] = jobs_that_make(jobs, inputs[at]);
  }
  bundler_ = without_words_that_start(bundler, {"-input=", "-output="});
  return true;
}

// Each GPU gets a run of the packager and of the linker's wrapper, which gives a bundle of that GPU alone.
bool DriverPlan::read_new_driver(const std::vector<Words>& jobs) {
  const Words& packager = jobs[jobs.size() - 3];
  const Words& wrapper = jobs[jobs.size() - 2];
  const Words bundlers = values_in_job(wrapper, "--linker-path=");
  const Words hosts = values_in_job(wrapper, "--host-triple=");
  if (bundlers.size() != 1 || hosts.size() != 1) return false;
  for (const std::string& image : values_in_job(packager, "--image=file=")) {
    const std::size_t end = std::min(image.rfind(",triple="), image.size());
    const std::string named = after(image.substr(end), ",arch=");
    const std::string architecture = named.substr(0, named.find(','));
    std::vector<Words> chain = jobs_that_make(jobs, image.substr(0, end));
    if (chain.size() != 1) return false;
    chain.push_back({packager[0], "-o", output_mark, "--image=file=" + input_mark + image.substr(end)});
    Words link = without_words_that_start(wrapper, {"--should-extract=", "--compress"});
    std::replace(link.begin(), link.end(), word_after(packager, "-o"), input_mark);
    std::replace(link.begin(), link.end(), word_after(wrapper, "-o"), output_mark);
    link.push_back("--should-extract=" + architecture);
    chain.push_back(link);
    order_.insert(order_.begin(), architecture);  // as the wrapper does
    jobs_[architecture] = chain;
  }
  bundler_ = {bundlers[0], "-type=o", "-bundle-align=4096"};
  for (const std::string& rest : values_in_job(wrapper, "--compress")) bundler_.push_back("-compress" + rest);
  bundler_.push_back("-targets=host-" + hosts[0]);
  return true;
}

std::vector<Words> DriverPlan::jobs_of(const std::string& pass) const {
  std::vector<Words> jobs = jobs_.at(pass);
  if (is_new_driver_ && pass != host_pass) jobs.push_back({linker_beside(jobs.back()[0])});
  return jobs;
}

Flags DriverPlan::flags_of_gpu(const std::string& architecture) const {
  Flags flags = flags_of_pass(flags_, architecture);
  if (!is_new_driver_) return flags;
  if (last_flag(flags, {"-foffload-lto", "-fno-offload-lto"}).empty()) flags.push_back({"-foffload-lto", std::nullopt});
  flags.push_back({"-emit-llvm", std::nullopt});
  append(flags, {{"-Xclang", "-no-emit-llvm-uselists"}});
  return flags;
}

Finished DriverPlan::link(const std::string& architecture, const std::string& path) const {
  if (!is_new_driver_) return {};
  const std::vector<Words>& chain = jobs_.at(architecture);
  const TemporaryFile package(path + ".package");
  const Finished packaged = run_job(chain[1], path, package.path);
  return packaged.status.failed() ? packaged : run_job(chain[2], package.path, path);
}

Finished DriverPlan::bundle(const std::map<std::string, std::string>& paths, const std::string& output) const {
  Words command = bundler_;
  Words inputs = {"-input=" + empty_source()};
  std::list<TemporaryFile> code_objects;
  for (const std::string& architecture : order_) {
    if (!is_new_driver_) {
      inputs.push_back("-input=" + paths.at(architecture));
      continue;
    }
    const std::string alone = read_file(paths.at(architecture)).value_or("");
    for (const Bundled& entry : entries_of_bundle(alone)) {
      if (starts_with(entry.target, "host")) continue;
      command.back().append(",").append(entry.target);
      write_file(code_objects.emplace_back().path, entry.contents);
      inputs.push_back("-input=" + code_objects.back().path);
    }
  }
  append(command, inputs);
  command.push_back("-output=" + output);
  return run_program(command, {true, true}, {});
}

std::string linker_beside(const std::string& wrapper) {
  return std::string(folder_of(wrapper)) + (is_windows ? "/ld.lld.exe" : "/ld.lld");
}

}  // namespace hipwright
