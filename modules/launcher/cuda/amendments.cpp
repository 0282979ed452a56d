#include "amendments.hpp"

#include "../files.hpp"
#include "../inputs.hpp"
#include "../passes.hpp"
#include "inline_ptx.hpp"

namespace hipwright {

// The flag with which clang already reads a copy in the place of the file, or nothing.
Flag* Amendments::copy_of(const std::string& path) {
  for (Flag& flag : compile_.source_flags) {
    const std::string value = flag.value.value_or("");
    if (contains(value, ";") && absolute_path(value.substr(0, value.rfind(';'))) == path) return &flag;
  }
  return nullptr;
}

EditPoint Amendments::find(const Location& location) {
  if (location.file.empty() || is_toolchain_file(location.file)) return {};
  const std::string path = absolute_path(location.file);
  Source& source = sources_[path];
  if (!source.file) {
    const Flag* copy = copy_of(path);
    const std::string value = copy ? copy->value.value_or("") : "";
    source.name = location.file;
    source.text = read_file(copy ? value.substr(value.rfind(';') + 1) : path).value_or("");
    // After a #line, clang's numbers are not those of the text.
    if (contains(source.text, "\n#line ") || starts_with(source.text, "#line ")) source.text.clear();
    source.file = std::make_unique<EditedFile>(source.text);
  }
  const auto at = source.file->position_at(location.line, location.column);
  return at ? EditPoint{source.file.get(), *at} : EditPoint();
}

// These are not among the source's own flags, because a precompiled header must have them too.
bool Amendments::add_flag(const Flag& flag) {
  const auto is_same = [&](const Flag& other) { return other.name == flag.name && other.value == flag.value; };
  if (std::any_of(compile_.flags.begin(), compile_.flags.end(), is_same)) return false;
  compile_.flags.push_back(flag);
  append(compile_.arguments, to_words({flag}));
  return true;
}

// Projects hide the qualifiers in macros.
bool Amendments::is_device_code(const Location& location) {
  if (!preprocessed_) {
    const Words passes = device_passes_in(compile_.flags);
    Flags flags = flags_of_pass(compile_.flags, passes.empty() ? host_pass : passes[0]);
    append(flags, compile_.source_flags);
    preprocessed_.emplace(compiler_.ask(flags, {"-E", "-w", "-o", "-", "-x", "hip", compile_.source}).output);
  }
  const auto& functions = preprocessed_->functions();
  return std::any_of(functions.begin(), functions.end(), [&](const auto& entry) {
    const Function& function = entry.second;
    return function.is_device_only && location.line >= function.line && location.line <= function.last_line &&
           absolute_path(std::string(function.file)) == absolute_path(location.file);
  });
}

Compile Amendments::apply() {
  for (auto& [path, source] : sources_) {
    const std::string text = source.file->render();
    if (text == source.text) continue;
    source.text = text;
    const Flags flags = flags_that_replace(source.name, text);
    if (Flag* flag = copy_of(path)) {
      *flag = flags.back();
    } else {
      append(compile_.source_flags, flags);
      compile_.extra_inputs.push_back(source.name);
    }
  }
  return compile_;
}

}  // namespace hipwright
