#include "report.hpp"

#include <map>

#include "../files.hpp"
#include "../passes.hpp"
#include "../system.hpp"

namespace hipwright {
namespace {

// Each build has a file of its own, and the first to write to it deletes the others.
void add_to_log(const std::string& folder, const std::string& source, Words fields) {
  static const std::string name = "build-" + build_run(true);
  const std::string path = folder + "/" + name;
  if (!is_file(path)) {
    for (const std::string& other : files_in(folder)) {
      if (name_of(other) != name) remove_path(other);
    }
  }
  fields.push_back(std::filesystem::weakly_canonical(to_path(source)).generic_u8string());
  append_to_file(path, pack(fields) + "\n");
}

struct Tally {
  int passes = 0;
  int reused = 0;
  double seconds = 0;
  double saved = 0;

  void add(const Words& fields) {
    const double spent = std::strtod(fields[1].c_str(), nullptr);
    ++passes;
    seconds += spent;
    if (fields[2].empty()) return;
    ++reused;
    saved += std::strtod(fields[2].c_str(), nullptr) - spent;
  }

  std::string share() const { return std::to_string(reused) + " of " + std::to_string(passes); }
};

std::string in_seconds(double seconds) {
  char text[32];
  std::snprintf(text, sizeof text, "%.1f s", std::max(seconds, 0.0));
  return text;
}

std::string aligned(const std::string& text) {
  return std::string(12 - std::min<std::size_t>(text.size(), 10), ' ') + text;
}

}  // namespace

void log_pass(const std::string& folder, const std::string& source, const std::string& pass, double seconds,
              std::optional<double> original_seconds) {
  add_to_log(folder, source,
             {pass, std::to_string(seconds), original_seconds ? std::to_string(*original_seconds) : ""});
}

void log_source(const std::string& folder, const std::string& source) { add_to_log(folder, source, {}); }

std::string report_reuse(const std::string& folder) {
  std::map<std::string, Tally> sources;
  Tally device, host, whole;
  for (const std::string& path : files_in(folder)) {
    for (const std::string& line : lines_of(read_file(path).value_or(""))) {
      const Words fields = unpack(line);
      if (fields.empty()) continue;
      Tally& source = sources[fields.back()];
      if (fields.size() != 4) continue;
      source.add(fields);
      (fields[0] == host_pass ? host : fields[0] == all_passes ? whole : device).add(fields);
    }
  }
  if (sources.empty()) return "No source has been compiled with REUSE_KERNELS yet.\n";

  std::multimap<double, std::string> rows;
  for (const auto& [path, tally] : sources) {
    if (tally.passes == 0) continue;
    rows.emplace(-tally.seconds, aligned(in_seconds(tally.seconds)) + aligned(tally.share()) + "  " + path + "\n");
  }
  std::string text = "The last build that compiled with REUSE_KERNELS\n";
  const auto add_line = [&](const std::string& label, const std::string& value) {
    text += "  " + label + std::string(24 - label.size(), ' ') + value + "\n";
  };
  add_line("sources", std::to_string(sources.size()));
  if (rows.size() < sources.size()) add_line("whole from ccache", std::to_string(sources.size() - rows.size()));
  if (whole.passes > 0) add_line("compiled in one piece", std::to_string(whole.passes));
  add_line("device passes reused", device.share());
  add_line("host passes reused", host.share());
  add_line("time spent", in_seconds(device.seconds + host.seconds + whole.seconds));
  add_line("time saved by reuse", in_seconds(device.saved + host.saved));
  if (!rows.empty()) text += "\nThe sources that cost most\n" + aligned("time") + aligned("reused") + "\n";
  int shown = 0;
  for (auto row = rows.begin(); row != rows.end() && shown < 10; ++row, ++shown) text += row->second;
  return text;
}

}  // namespace hipwright
