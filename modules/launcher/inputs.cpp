#include "inputs.hpp"

#include <unordered_set>

#include "console.hpp"
#include "depfile.hpp"
#include "error.hpp"
#include "files.hpp"
#include "passes.hpp"

namespace hipwright {
namespace {

const std::string rule_marker = "hipwright-pass-";

// By content alone, so that a cache still hits in another checkout.
std::string digest_of_contents(const Words& paths) {
  Words digests;
  for (const std::string& path : paths) digests.push_back(digest_of(read_file(path).value_or("")));
  return digest_of(digests);
}

// Adds what the device passes printed to the host's inputs, and tells whether that can be trusted. A cache prints what
// it stored, and a path that it stored for another build folder may lead into another checkout.
bool add_printed_inputs(Words& inputs, const std::vector<Rule>& rules, const std::string& own_target) {
  std::unordered_set<std::string_view> known(inputs.begin(), inputs.end());
  Words added;
  for (const Rule& rule : rules) {
    for (const std::string& input : rule.inputs) {
      if (!known.insert(input).second) continue;
      if (!is_file(input) || (!starts_with(rule.target, own_target) && to_path(input).is_absolute())) return false;
      added.push_back(input);
    }
  }
  append(inputs, added);
  return !rules.empty();
}

}  // namespace

std::string flag_that_writes_rule(const std::string& path, const std::string& target) {
  return "-Wp,-dependency-file," + path + ",-sys-header-deps,-MT," + target;
}

Words device_passes_in(const Flags& flags) {
  if (!has_device_passes(flags)) return {};
  const Words architectures = architectures_in(flags);
  return architectures.empty() ? Words(1) : architectures;
}

std::optional<Words> scan_inputs(const Compiler& compiler, const Flags& flags, const std::string& source,
                                 const Words& passes) {
  Words inputs;
  for (const std::string& pass : passes) {
    const TemporaryFile macros;
    const TemporaryFile depfile;
    const Finished finished =
        compiler.ask(flags_of_pass(flags, pass),
                     {pass == host_pass ? "-Xarch_host" : "-Xarch_device", flag_that_writes_rule(depfile.path, "scan"),
                      "-w", "-E", "-dM", "-o", macros.path, "-x", "hip", source});
    const auto text = read_file(depfile.path);
    if (finished.status.failed() || !text) return std::nullopt;
    append(inputs, parse_depfile(*text).inputs);
  }
  return without_duplicates(inputs);
}

Words scan_after_success(const Compiler& compiler, const Step& step, const Words& passes) {
  if (auto inputs = scan_inputs(compiler, step.flags, step.source, passes)) return *inputs;
  // A user's launcher may accept nothing but a compile.
  if (auto inputs = scan_inputs(compiler.alone(), step.flags, step.source, passes)) return *inputs;
  throw Error("the compiler does not list the headers of " + step.source + ", so an edit to one would go unnoticed. " +
              "Let the script in its place accept -E too.");
}

bool hides_device_edits(const Compiler& compiler, const Flags& flags) {
  const Wrappers& wrappers = compiler.wrappers();
  return wrappers.may_miss_device_edits ||
         (wrappers.are_present && !last_flag(flags, {"--offload-new-driver"}).empty());
}

Outcome run_step(const Compiler& compiler, const Step& step, Words own_flags) {
  const Wrappers& wrappers = compiler.wrappers();
  const bool has_device = !step.device_passes.empty();
  const bool needs_digest = hides_device_edits(compiler, step.flags);
  // The device passes print their rules, because a cache stores what is printed and prints it again on a hit.
  const bool prints_rules = has_device && wrappers.pass_output && !needs_digest;
  const std::string target = rule_marker + (wrappers.are_present ? digest_of(absolute_path(".")) : "");

  // clang ignores -frandom-seed, but it is part of a cache's key.
  Words arguments;
  std::optional<Words> scanned;
  if (prints_rules) {
    append(own_flags, words_of({"-Xarch_device", flag_that_writes_rule("-", target)}));
    // A printed rule also has the targets of the host's, and the marker must come before them.
    if (!step.host_depfile.empty()) append(own_flags, words_of({"-Xarch_device", "-MT" + target}));
    if (wrappers.are_present) arguments.emplace_back("-frandom-seed=hipwright");
  } else if (has_device && needs_digest) {
    scanned = scan_inputs(compiler, step.flags, step.source, step.device_passes);
    arguments.push_back("-frandom-seed=" + (scanned ? digest_of_contents(*scanned) : unique_name()));
  }
  append(arguments, step.arguments);

  // lld prints its remarks there.
  const bool keeps_output = step.supervision.is_quiet && !wrappers.are_present;
  Finished finished = compiler.compile(arguments, own_flags, prints_rules || keeps_output, step.supervision);
  const auto rules = prints_rules ? take_printed_rules(finished.output, rule_marker) : std::vector<Rule>();
  Outcome outcome = {finished.status, {}, step.supervision.is_quiet ? finished.errors : ""};
  if (keeps_output) {
    outcome.errors += finished.output;
  } else if (prints_rules) {
    show_output(finished.output);
  }
  if (outcome.status.failed()) return outcome;

  if (!step.host_depfile.empty()) {
    const auto text = read_file(step.host_depfile);
    outcome.inputs = text ? parse_depfile(*text).inputs : scan_after_success(compiler, step, {host_pass});
  }
  if (has_device && !add_printed_inputs(outcome.inputs, rules, target)) {
    append(outcome.inputs, scanned ? *scanned : scan_after_success(compiler, step, step.device_passes));
  }
  return outcome;
}

}  // namespace hipwright
