#include "corrections.hpp"

#include <set>

#include "../console.hpp"
#include "../depfile.hpp"
#include "../error.hpp"
#include "../files.hpp"
#include "../passes.hpp"
#include "capability.hpp"
#include "inline_ptx.hpp"
#include "leniency.hpp"
#include "likely_headers.hpp"
#include "source_text.hpp"
#include "statements.hpp"

namespace hipwright {
namespace {

// The project's own files among the inputs. Those in system folders count only with CUDA's extensions.
Words project_files(const Compile& compile, const Words& inputs) {
  Words folders = values_of(compile.flags, {"-I", "-iquote"});
  folders.emplace_back(folder_of(compile.source));
  // A source of FindCUDA's only includes the project's, by its full path in quotes.
  if (contains(compile.source, ".wrapped/")) {
    const std::string line = read_file(compile.source).value_or("");
    folders.emplace_back(folder_of(line.substr(line.find('"') + 1)));
  }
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

// Collects the corrected copies that a source needs, which clang reads under the originals' names.
class Corrections {
 public:
  Corrections(const Compiler& compiler, const Compile& compile) : compiler_(compiler), compile_(compile) {}

  // These two look at the files that they have not seen, and tell whether the compile changes.
  bool add_launches(const Words& inputs) {
    const std::size_t before = with_launches_.size();
    for (const std::string& path : project_files(compile_, inputs)) {
      if (!seen_for_launches_.insert(path).second) continue;
      const std::string text = read_file(path).value_or("");
      if (join_launch_brackets(text) != text) with_launches_.push_back(path);
    }
    return with_launches_.size() > before;
  }

  bool add_ptx(const Words& inputs) {
    const auto is_new_suspect = [&](const std::string& path) {
      return !is_toolchain_file(path) && seen_for_ptx_.insert(path).second &&
             may_have_ptx(read_file(path).value_or(""));
    };
    if (std::count_if(inputs.begin(), inputs.end(), is_new_suspect) == 0) return false;
    const std::string before = ptx_.header;
    ptx_ = translate_ptx(compiler_, compile_, inputs);
    seen_for_ptx_.insert(ptx_.inputs.begin(), ptx_.inputs.end());
    return ptx_.header != before;
  }

  Compile corrected() const {
    // One file may have two spellings.
    std::map<std::string, std::pair<std::string, std::string>> copies;
    for (const auto& [path, text] : ptx_.copies) copies[absolute_path(path)] = {path, text};
    for (const std::string& path : with_launches_) {
      auto& copy = copies.emplace(absolute_path(path), std::pair(path, read_file(path).value_or(""))).first->second;
      copy.second = join_launch_brackets(copy.second);
    }
    Compile compile = compile_;
    for (const auto& entry : copies) {
      append(compile.source_flags, flags_that_replace(entry.second.first, entry.second.second));
      compile.extra_inputs.push_back(entry.second.first);
    }
    if (ptx_.header.empty()) return compile;
    compile.extra_inputs.push_back(ptx_.table);
    if (ptx_.is_in_forced_header) {
      compile.flags.insert(compile.flags.begin(), {"-include", ptx_.header});
      compile.arguments.insert(compile.arguments.begin(), {"-include", ptx_.header});
    } else {
      // In this form it follows the forced headers, which sources can then still share.
      compile.source_flags.push_back({"-Wp,-include," + ptx_.header, std::nullopt});
    }
    return compile;
  }

 private:
  const Compiler& compiler_;
  const Compile& compile_;
  std::set<std::string> seen_for_launches_;
  std::set<std::string> seen_for_ptx_;
  Words with_launches_;
  TranslatedPtx ptx_;
};

Words inputs_of_all_passes(const Compiler& compiler, const Compile& compile) {
  Words inputs = {compile.source};
  Words passes = device_passes_in(compile.flags);
  passes.push_back(host_pass);
  for (const std::string& pass : passes) {
    append(inputs, scan_inputs(compiler, compile.flags, compile.source, {pass}).value_or(Words()));
  }
  return inputs;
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

}  // namespace

Outcome compile_cuda(const Compiler& compiler, const Compile& original,
                     const std::function<Outcome(const Compile&)>& run, bool gives_advice) {
  if (gives_advice) refuse_untranslated_flags(original);
  Corrections corrections(compiler, original);
  const Words likely = likely_inputs(original);
  corrections.add_launches(likely);
  corrections.add_ptx(likely);
  Compile compile = corrections.corrected();
  std::optional<HeldOutput> held(std::in_place);
  Outcome outcome = run(compile);

  // The compiler has the last word on what a source includes. PTX need not fail a compile, as a spaced launch does.
  const bool has_failed = outcome.status.code != 0;
  const Words inputs = has_failed ? inputs_of_all_passes(compiler, original) : outcome.inputs;
  const bool has_more_launches = has_failed && corrections.add_launches(inputs);
  if (corrections.add_ptx(inputs) || has_more_launches) {
    held.emplace();
    compile = corrections.corrected();
    outcome = run(compile);
  }
  outcome = compile_leniently(compiler, compile, run, outcome, *held);
  held->release();

  // These are younger than the compile's start, and follow from the other inputs.
  const auto is_correction = [](const std::string& input) { return contains(input, corrections_folder); };
  outcome.inputs.erase(std::remove_if(outcome.inputs.begin(), outcome.inputs.end(), is_correction),
                       outcome.inputs.end());
  if (gives_advice && !outcome.status.failed()) require_no_lost_code(compiler, compile, outcome.inputs);
  return outcome;
}

}  // namespace hipwright
