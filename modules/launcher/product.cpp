#include "product.hpp"

#include <unordered_set>

#include "depfile.hpp"
#include "files.hpp"
#include "inputs.hpp"
#include "passes.hpp"

namespace hipwright {
namespace {

// The first lines of a record. The inputs follow.
enum Line { command_line, stamps_line, plan_line, circumstances_line, first_input_line };

Words describe_files(const Words& paths) {
  Words descriptions;
  descriptions.reserve(paths.size());
  for (const std::string& path : paths) descriptions.push_back(describe_file(path));
  return descriptions;
}

Words inputs_in(const Words& record) {
  return record.size() > first_input_line ? Words(record.begin() + first_input_line, record.end()) : Words();
}

}  // namespace

Product::Product(const Compiler& compiler, std::string path, const Flags& flags, std::string source, std::string pass)
    : compiler_(compiler),
      path_(std::move(path)),
      flags_(flags),
      source_(std::move(source)),
      pass_(std::move(pass)),
      command_(digest_of(digest_of(to_words(flags_of_pass(flags, pass_))) + source_)) {}

Words Product::recorded_inputs() const { return inputs_in(lines_of(read_file(record_path()).value_or(""))); }

bool Product::has_unchanged_inputs(const Words& record) const {
  const Words inputs = inputs_in(record);
  return !inputs.empty() && record[command_line] == command_ && is_file(path_) &&
         record[stamps_line] == digest_of(describe_files(inputs));
}

bool Product::is_current_given(const Words& listed) const {
  const Words record = lines_of(read_file(record_path()).value_or(""));
  return has_unchanged_inputs(record) && starts_with(join(listed, "\n"), join(inputs_in(record), "\n")) &&
         record[plan_line] == ask_for_plan();
}

std::optional<Words> Product::current_inputs() const {
  Words record = lines_of(read_file(record_path()).value_or(""));
  if (!has_unchanged_inputs(record)) return std::nullopt;

  Words inputs = inputs_in(record);
  const std::string now = circumstances(inputs);
  if (record[circumstances_line] == now) return inputs;
  if (record[plan_line] != ask_for_plan()) return std::nullopt;
  const auto read_now = scan_inputs(compiler_, flags_, source_, {pass_});
  if (!read_now) return std::nullopt;
  const Words descriptions = describe_files(inputs);
  const std::unordered_set<std::string_view> known(descriptions.begin(), descriptions.end());
  for (const std::string& description : describe_files(*read_now)) {
    if (known.count(description) == 0) return std::nullopt;
  }
  record[circumstances_line] = now;
  write_file(record_path(), join(record, "\n"));
  return inputs;
}

void Product::begin() {
  write_file(record_path(), "");
  begun_ = file_system_time();
  plan_ = ask_for_plan();
}

void Product::finish(const Words& all_inputs) const {
  const Words inputs = without_duplicates(all_inputs);
  Words record = {command_, digest_of(describe_files(inputs)), plan_, circumstances(inputs)};
  if (was_edited_since(inputs, begun_)) return;
  append(record, inputs);
  write_file(record_path(), join(record, "\n"));
}

// The driver's command for the pass has every flag from any source, and names the compiler and its device libraries.
std::string Product::ask_for_plan() const {
  Words plan;
  for (const Words& job :
       compiler_.ask_for_jobs(flags_of_pass(flags_, pass_), {"-S", "-o", "-", "-x", "hip", source_})) {
    for (const std::string& word : job) {
      const std::string path = starts_with(word, "-") ? after(word, "=") : word;
      plan.push_back(is_file(path) ? word + describe_file(path) : word);
    }
  }
  return plan.empty() ? unique_name() : digest_of(plan);
}

std::string Product::circumstances(const Words& inputs) const {
  static const std::string run = build_run();
  if (run.empty()) return unique_name();
  Words folders = values_of(flags_, {"-I", "-isystem", "-iquote", "-idirafter"});
  for (const std::string& input : inputs) {
    const std::string_view folder = folder_of(input);
    if (folder != products_folder && (folders.empty() || folders.back() != folder)) folders.emplace_back(folder);
  }
  return run + "-" + digest_of(describe_files(without_duplicates(folders)));
}

}  // namespace hipwright
