#include "toolchain.hpp"

#include <map>

#include "../depfile.hpp"
#include "../driver_plan.hpp"
#include "../files.hpp"

namespace hipwright {
namespace {

std::string digest_of_start(const std::string& path, std::int64_t size) {
  std::FILE* file = open_file(path, "rb");
  if (file == nullptr) return "";
  std::string digests;
  std::string block(std::size_t{1} << 16U, '\0');
  for (; size > 0; size -= static_cast<std::int64_t>(block.size())) {
    digests += digest_of(std::string_view(block).substr(0, std::fread(block.data(), 1, block.size(), file)));
  }
  std::fclose(file);
  return digest_of(digests);
}

// A hit in a new checkout has to stay cheap. A large program starts with its layout and the ID of its build.
std::string quick_digest_of_file(const std::string& path) {
  constexpr std::int64_t megabyte = 1 << 20;
  const std::int64_t size = stamp_of(path).value_or(FileStamp()).size;
  return std::to_string(size) + digest_of_start(path, size > 2 * megabyte ? megabyte / 4 : size);
}

Words llvm_libraries_of(const std::string& program) {
  if (is_windows) return {};
  // With this variable the system's loader lists the libraries, and does not run the program.
  const Finished listed = run_program({program, "--version"}, {true, true}, {"LD_TRACE_LOADED_OBJECTS=1"});
  Words libraries;
  for (const std::string& line : lines_of(listed.output)) {
    const std::string found = after(line, " => ");
    const std::string library = found.substr(0, found.rfind(" (0x"));
    if (starts_with_one_of(name_of(library), {"libLLVM", "libclang", "liblld"})) libraries.push_back(library);
  }
  return libraries;
}

}  // namespace

// A compiler has hundreds of megabytes, so a file is read again only if its stamp has changed.
std::string digest_of_file(const std::string& path) {
  const FileStamp stamp = stamp_of(path).value_or(FileStamp());
  const std::string now =
      join({std::to_string(stamp.modified), std::to_string(stamp.size), std::to_string(stamp.identity)}, " ");
  const std::string record = products_folder + "/reuse/files/" + digest_of(path);
  const Words known = unpack(read_file(record).value_or(""));
  if (known.size() == 2 && known[0] == now) return known[1];
  std::string digest = digest_of_start(path, stamp.size);
  write_file(record, pack({now, digest}));
  return digest;
}

std::string digest_of_program(const std::string& path) {
  static std::map<std::string, std::string> known;
  std::string& digest = known[path];
  if (!digest.empty()) return digest;
  Words digests = {digest_of_file(path)};
  for (const std::string& library : llvm_libraries_of(path)) digests.push_back(digest_of_file(library));
  return digest = digest_of(digests);
}

// The driver is asked once in each build.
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
  Words programs;
  Words files;
  for (const Words& job : jobs_in(plan)) {
    programs.push_back(job[0]);
    if (has(job, "--emit-fatbin-only")) programs.push_back(linker_beside(job[0]));
    std::copy_if(job.begin(), job.end(), std::back_inserter(files),
                 [](const auto& word) { return ends_with(word, ".bc"); });
  }
  programs = without_duplicates(programs);
  append(files, programs);
  // The others load the same libraries.
  if (!programs.empty()) append(files, llvm_libraries_of(programs[0]));
  Words digests = words_of({first_line(after(plan.errors + plan.output, "clang version "))});
  for (const std::string& file : without_duplicates(files)) digests.push_back(quick_digest_of_file(file));
  std::string digest = digest_of(digests);
  write_file(path, pack({run, digest}));
  return digest;
}

}  // namespace hipwright
