// The stable form. Keys may be added; a change to one that exists needs a new schema number.
#include <nlohmann/json.hpp>

#include "report/report.hpp"
#include "support/terminal.hpp"

namespace hipwright {
namespace {

using Json = nlohmann::ordered_json;

// A symbol or a path need not be UTF-8, and JSON must be.
std::string to_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

// Prints `head` with one more key, a list that is streamed an item a line and never held whole.
// `describe` gives an item's text.
template <typename Item, typename Describe>
void print_document(const Json& head, const char* key, const std::vector<Item>& items, Describe describe) {
  Json document = {{"schema", 1}};
  document.update(head);
  document[key] = Json::array();
  std::string opening = to_text(document);
  constexpr std::string_view closing = "]}";
  opening.resize(opening.size() - closing.size());
  print_line(opening);
  for (const Item& item : items) {
    print_line(describe(item) + (&item == &items.back() ? "" : ","));
  }
  print_line(closing);
}

Json identify(const Kernel& kernel) {
  Json json;
  json["name"] = kernel.name();
  json["architecture"] = kernel.architecture;
  return json;
}

Json identify_all(const std::vector<const Kernel*>& kernels) {
  Json list = Json::array();
  for (const Kernel* kernel : kernels) list.push_back(identify(*kernel));
  return list;
}

Json to_json(const Figures::Value& value) { return value ? Json(*value) : Json(); }

Json describe_names(const KernelName& names) {
  Json json;
  json["name"] = names.demangled;
  json["symbol"] = names.symbol;
  return json;
}

// Sets the same keys for every kernel of a run.
void set_figures(Json& json, const Kernel& kernel) {
  json["architecture"] = kernel.architecture;
  for (const FigureInfo& info : all_figures) {
    const auto& value = kernel.figures[info.figure];
    if (value || info.figure == Figure::occupancy) json[info.key] = to_json(value);
  }
  json["occupancy_limit"] = kernel.occupancy_limit.empty() ? Json() : Json(kernel.occupancy_limit);
  json["max_workgroup_size"] = kernel.max_workgroup_size;
  json["dynamic_stack"] = kernel.has_dynamic_stack;
  json["spilling_callees"] = kernel.spilling_callees;
  json["unknown_callee"] = !kernel.why_spills_are_unknown.empty();
  json["file"] = kernel.file;
}

Json describe_kernel(const Kernel& kernel) {
  Json json = describe_names(*kernel.names);
  set_figures(json, kernel);
  return json;
}

// The text of describe_kernel(), for long lists. Escaping names and building objects would take
// half of the run, and neighbours mostly differ only in their figures.
class KernelWriter {
 public:
  std::string operator()(const Kernel& kernel) {
    if (kernel.names != names_) {
      names_ = kernel.names;
      opening_ = to_text(describe_names(*names_));
      opening_.back() = ',';
    }
    set_figures(figures_, kernel);
    return opening_ + to_text(figures_).substr(1);
  }

 private:
  std::shared_ptr<const KernelName> names_;
  std::string opening_;
  Json figures_ = Json::object();
};

std::string describe_listing(const Listing& listing) {
  Json json = describe_kernel(listing.kernel);
  Json& lines = json["disassembly"] = Json::array();
  for (const Instruction& instruction : listing.instructions) {
    Json line;
    line["offset"] = instruction.offset;
    line["text"] = instruction.text;
    if (instruction.branch_target) line["branch_target"] = *instruction.branch_target;
    lines.push_back(std::move(line));
  }
  return to_text(json);
}

std::string describe_change(const KernelPair& pair) {
  Json json = identify(pair.latest());
  json["status"] = status_of(pair);
  json["before"] = pair.before != nullptr ? describe_kernel(*pair.before) : Json();
  json["after"] = pair.after != nullptr ? describe_kernel(*pair.after) : Json();
  return to_text(json);
}

std::string describe_violation(const Violation& violation) {
  Json json = identify(*violation.kernel);
  json["figure"] = info_of(violation.figure).key;
  json["value"] = to_json(violation.kernel->figures[violation.measured]);
  json["allowed"] = violation.allowed;
  json["rule"] = violation.rule;
  return to_text(json);
}

class JsonReport : public Report {
 public:
  void kernels(const std::vector<Kernel>& kernels) const override {
    print_document(Json::object(), "kernels", kernels, KernelWriter());
  }

  void isa(const std::vector<Listing>& listings) const override {
    print_document(Json::object(), "kernels", listings, describe_listing);
  }

  void diff(const Comparison& comparison) const override {
    Json head;
    head["unchanged"] = comparison.unchanged;
    print_document(head, "changes", comparison.changes, describe_change);
  }

  void check(const CheckResult& result) const override {
    const Verdict& verdict = result.verdict;
    Json head;
    head["passed"] = verdict.has_passed();
    head["checked"] = verdict.checked;
    head["updated"] = result.was_updated;
    head["added"] = identify_all(verdict.added);
    head["removed"] = identify_all(verdict.removed);
    head["improved"] = identify_all(verdict.improved);
    head["uncompared"] = identify_all(verdict.uncompared);
    for (const Kernel* kernel : verdict.without_line) head["uncompared"].push_back(identify(*kernel));
    head["unused"] = identify_all(verdict.unused);
    print_document(head, "violations", verdict.violations, describe_violation);
  }
};

}  // namespace

std::unique_ptr<Report> make_json_report() { return std::make_unique<JsonReport>(); }

}  // namespace hipwright
