#include "helper_steps.hpp"

#include "error.hpp"
#include "files.hpp"
#include "passes.hpp"

namespace hipwright {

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

std::string folder_of_split_source(const Compile& compile, const std::string& target_list) {
  // ccache may spell the path in another way, through a link too.
  Words identity =
      words_of({name_of(target_list), std::filesystem::weakly_canonical(to_path(compile.source)).u8string()});
  for (const std::string& definition : values_of(compile.flags, {"-D"})) {
    if (starts_with(definition, "CMAKE_INTDIR=")) identity.push_back(definition);
  }
  std::string folder = products_folder + "/split/" + digest_of(identity);
  make_folder(folder);
  return folder;
}

Mailbox::Mailbox(const std::string& folder) : path_(folder + "/message"), run_(build_run()) {}

void Mailbox::tell_miss(const std::string& call, const Words& command) const {
  write_file(path_, pack({run_, call, pack(command), ""}));
}

void Mailbox::tell_end(const Words& inputs) const { write_file(path_, pack({run_, "", "", join(inputs, "\n")})); }

Mailbox::Message Mailbox::await() const {
  // The build tool starts the source's own step first, but perhaps only a moment earlier.
  for (int patience = 20; patience > 0 && !run_.empty(); pause_briefly()) {
    const Words fields = unpack(read_file(path_).value_or(""));
    if (fields.size() == 4 && fields[0] == run_) return {fields[1], unpack(fields[2]), lines_of(fields[3])};
    if (FileLock(lock_path(), false).is_held()) --patience;
  }
  return {};
}

}  // namespace hipwright
