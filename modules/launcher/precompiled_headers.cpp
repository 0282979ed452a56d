#include "precompiled_headers.hpp"

#include <set>

#include "console.hpp"
#include "files.hpp"
#include "header_check.hpp"
#include "passes.hpp"
#include "product.hpp"

namespace hipwright {
namespace {

const std::string headers_folder = products_folder + "/precompiled";
const std::string ending_name = "hipwright-ending";

bool lists_source(const std::string& list, const std::string& source) {
  const Words sources = lines_of(read_file(list).value_or(""));
  return has(sources, absolute_path(source));
}

// What the driver would hand to the passes, without the source's name.
Words flags_of_passes(const Compiler& compiler, const Compile& compile, const std::string& source,
                      const std::string& object) {
  Words words;
  for (const Words& job :
       compiler.ask_for_jobs(compile.flags, {"-fsyntax-only", "-fuse-cuid=none", "-o", object, "-x", "hip", source})) {
    for (const std::string& word : job) {
      if (name_of(word) != name_of(source)) words.push_back(word);
    }
  }
  return words;
}

Flags without_forced_headers(const Flags& flags) {
  Flags kept;
  for (const Flag& flag : flags) {
    const bool forces_header = starts_with_one_of(flag.name, {"-include", "--include="}) || flag.name == "--include";
    if (!forces_header) kept.push_back(flag);
  }
  return kept;
}

// clang would keep to the text that it has precompiled.
bool replaces_one_of(const Flags& source_flags, const Words& inputs) {
  std::set<std::string> replaced;
  for (const std::string& value : values_of(source_flags, {"-Xclang"})) {
    if (contains(value, ";")) replaced.insert(absolute_path(value.substr(0, value.find(';'))));
  }
  const auto is_replaced = [&](const std::string& input) { return replaced.count(absolute_path(input)) > 0; };
  return !replaced.empty() && std::any_of(inputs.begin(), inputs.end(), is_replaced);
}

// Precompiles the header that clang itself forces into HIP sources, and gives the files that it read. Its templates are
// instantiated, which saves much of a small source's time. They involve only built-in types and the standard library's,
// for which a source can declare no overloads.
std::optional<Words> precompile_clangs_header(const Compiler& compiler, const Flags& flags, const std::string& path) {
  // There are other ways to force a header, so the driver has the last word.
  Words forced;
  for (const Words& job : compiler.ask_for_jobs(flags, {"-S", "-o", "-", "-x", "hip", empty_source()})) {
    append(forced, values_of(parse_flags(job), {"-include", "--include", "-imacros", "--imacros"}));
  }
  if (forced.size() != 1 || name_of(forced[0]) != "__clang_hip_runtime_wrapper.h") return std::nullopt;
  return read_forced_headers(compiler, flags,
                             {"-fpch-instantiate-templates", "-S", "-Xclang", "-emit-pch", "-o", path});
}

// clang's header is a product of its own, so that it outlasts an edit to the project's. The layer's lock covers it.
bool provide_base(const Compiler& compiler, const Flags& unforced, const std::string& pass, const std::string& path,
                  const Words& inputs_of_layer) {
  Product base(compiler, path, unforced, empty_source(), pass);
  // The layer's record will vouch for both, so it must not name a new file that the base has not read.
  if (base.is_current_given(inputs_of_layer)) return true;
  base.begin();
  const auto inputs = precompile_clangs_header(compiler, flags_of_pass(unforced, pass), path);
  if (inputs) base.finish(*inputs);
  return inputs.has_value();
}

// Gives the reason why the headers must stay text, or nothing. Their templates are left for each source to instantiate,
// since a source may declare an overload that they have to find.
std::string precompile_checked(const Compiler& compiler, const Flags& flags, const HeaderCheck& check,
                               const std::string& path) {
  Flags ended = flags;
  if (!check.ending().empty()) {
    const std::string ending = std::string(folder_of(path)) + "/" + ending_name;
    write_file(ending, check.ending());
    ended.push_back({"-Wp,-include," + ending, std::nullopt});
  }
  const TemporaryFile unchecked;
  const Finished finished = compiler.ask(ended, {"-fno-pch-instantiate-templates", "-S", "-Xclang", "-emit-pch", "-o",
                                                 unchecked.path, "-x", "hip", empty_source()});
  if (finished.status.failed() || !is_file(unchecked.path)) return "they do not compile by themselves";
  std::string difference = check.difference_from_text(flags, unchecked.path);
  if (difference.empty()) {
    show_errors(finished.errors);
    rename_file(unchecked.path, path);
  }
  return difference;
}

// The project's headers are a layer on top of clang's. A header that was refused is left as an empty file, so that it
// is not tried again until something changes.
std::optional<Words> make_header(const Compiler& compiler, const Flags& flags, const std::string& pass,
                                 const std::string& path) {
  const Flags own_flags = flags_of_pass(flags, pass);
  const Flags unforced = without_forced_headers(flags);
  if (unforced.size() == flags.size()) {
    if (auto inputs = precompile_clangs_header(compiler, own_flags, path)) return inputs;
  }
  const HeaderCheck check(compiler, own_flags);
  const std::string base = path + ".base";
  std::string obstacle = check.obstacle_in_text();
  if (obstacle.empty()) {
    Flags layered = own_flags;
    if (provide_base(compiler, unforced, pass, base, check.inputs().value_or(Words()))) {
      layered.push_back({"-Wp,-include-pch," + base, std::nullopt});
    }
    obstacle = precompile_checked(compiler, layered, check, path);
  }
  if (!obstacle.empty()) {
    notify("the headers are not precompiled for " + pass + ", because " + obstacle + ". Each source parses them.");
    write_file(path, "");
    remove_path(base);
  }
  return check.inputs();
}

}  // namespace

PrecompiledHeaders::PrecompiledHeaders(const Compiler& compiler, const Compile& compile,
                                       const std::string& unshared_list)
    : compiler_(compiler), compile_(compile) {
  if (unshared_list.empty() || lists_source(unshared_list, compile.source)) return;
  std::string obstacle = flag_that_chooses_output(compile.flags);
  // The last of these keeps state about templates that no test source can show.
  if (obstacle.empty()) {
    obstacle = last_flag(compile.flags, {"-include-pch", "-fmodules", "-fmodule-file", "-fmodule-output",
                                         "-foffload-implicit-host-device-templates"});
  }
  if (!obstacle.empty()) {
    notify(compile.source + " gets no precompiled headers, because it is compiled with " + obstacle + ".");
    return;
  }
  if (compiler.may_add_flags() &&
      flags_of_passes(compiler, compile, compile.source, compile.object) !=
          flags_of_passes(compiler, compile, empty_source(), products_folder + "/empty.o")) {
    notify(compile.source + " gets no precompiled headers, because a launcher gives it flags of its own.");
    return;
  }
  for (const std::string& architecture : architectures_in(compile.flags)) {
    if (starts_with(architecture, "gfx")) passes_.push_back(architecture);
  }
  if (!passes_.empty()) passes_.push_back(host_pass);
}

std::string PrecompiledHeaders::folder_of_pass(const std::string& pass) const {
  return headers_folder + "/" +
         digest_of(compiler_.identity() + digest_of(to_words(flags_of_pass(compile_.flags, pass))));
}

void PrecompiledHeaders::register_object() const {
  if (passes_.empty()) return;
  Words folders;
  for (const std::string& pass : passes_) folders.push_back(folder_of_pass(pass));
  const std::string user = digest_of(compile_.object);
  const std::string list = headers_folder + "/objects/" + user;
  const Words earlier = lines_of(read_file(list).value_or(""));
  if (earlier == folders) return;

  make_folder(headers_folder);
  const FileLock lock(headers_folder + "/objects.lock", true);
  // Each header has a folder of its users, so that no compile reads the lists of all objects.
  const std::string entry = "/users/" + user;
  for (const std::string& folder : folders) create_file(folder + entry);
  write_file(list, join(folders, "\n"));
  for (const std::string& folder : earlier) {
    if (!starts_with(folder, headers_folder) || has(folders, folder)) continue;
    remove_path(folder + entry);
    if (files_in(folder + "/users").empty()) remove_path(folder);
  }
}

std::optional<PrecompiledHeaders::Usage> PrecompiledHeaders::provide(const Step& step) const {
  const auto is_run = [&](const std::string& pass) {
    if (pass == host_pass) return !step.host_depfile.empty();
    return has(step.device_passes, pass);
  };
  // Some losses show in device code alone, and yet change the host's. So the host needs a GPU's header to pass too.
  Words pending;
  for (const std::string& pass : passes_) {
    if (is_run(pass) || (pass == passes_[0] && is_run(host_pass))) pending.push_back(pass);
  }
  if (pending.empty()) return std::nullopt;
  const Words wanted = pending;

  // Jobs that start together each take a header that no other is making, and only then wait.
  Usage usage;
  for (const bool waits : {false, true}) {
    Words busy;
    for (const std::string& pass : pending) {
      Product header(compiler_, folder_of_pass(pass) + "/headers.pch", compile_.flags, empty_source(), pass);
      make_folder(std::string(folder_of(header.path())));
      const FileLock lock(header.lock_path(), waits);
      if (!lock.is_held()) {
        busy.push_back(pass);
        continue;
      }
      auto inputs = header.current_inputs();
      if (!inputs) {
        header.begin();
        inputs = make_header(compiler_, compile_.flags, pass, header.path());
        if (inputs) header.finish(*inputs);
      }
      if (!inputs || stamp_of(header.path()).value_or(FileStamp()).size == 0) return std::nullopt;
      // clang does not list what __has_include found for a precompiled header.
      append(usage.inputs, *inputs);
    }
    pending = busy;
  }
  for (const std::string& pass : wanted) {
    if (is_run(pass))
      append(usage.flags, {"-Xarch_" + pass, "-Wp,-include-pch," + folder_of_pass(pass) + "/headers.pch"});
  }
  usage.flags.emplace_back("-fno-crash-diagnostics");
  return usage;
}

Outcome PrecompiledHeaders::run(const Step& step) const {
  auto usage = provide(step);
  if (usage && replaces_one_of(compile_.source_flags, usage->inputs)) {
    notify(compile_.source + " gets no precompiled headers, because one of them is read from a corrected copy.");
    usage.reset();
  }
  if (usage) {
    HeldOutput held;
    Outcome outcome = run_step(compiler_, step, usage->flags);
    if (outcome.status.code == 0) {
      held.release();
      append(outcome.inputs, usage->inputs);
      Words& inputs = outcome.inputs;
      const auto is_own_file = [](const std::string& input) {
        if (name_of(input) == ending_name) return true;
        return name_of(input) == "empty-source" && name_of(folder_of(input)) == name_of(products_folder);
      };
      inputs.erase(std::remove_if(inputs.begin(), inputs.end(), is_own_file), inputs.end());
      return outcome;
    }
  }
  // Only the text decides whether a source has an error.
  Outcome outcome = run_step(compiler_, step, {});
  if (usage && !outcome.status.failed()) {
    notify(compile_.source + " does not compile with the precompiled headers, so it parsed their text.");
  }
  return outcome;
}

}  // namespace hipwright
