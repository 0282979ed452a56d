#include "files.hpp"

#include <cerrno>
#include <chrono>
#include <cstring>

#include "error.hpp"
#include "system.hpp"

namespace hipwright {
namespace {

constexpr std::string_view path_separators = is_windows ? "/\\" : "/";

void write_in_mode(const std::string& path, std::string_view text, const char* mode) {
  std::FILE* file = open_file(path, mode);
  if (file == nullptr) {
    make_folder(std::string(folder_of(path)));
    file = open_file(path, mode);
  }
  const bool is_written = file != nullptr && std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (file == nullptr || std::fclose(file) != 0 || !is_written) {
    throw Error("cannot write " + path + ": " + std::strerror(errno));
  }
}

}  // namespace

std::filesystem::path to_path(const std::string& path) { return std::filesystem::u8path(path); }

std::string absolute_path(const std::string& path) {
  return std::filesystem::absolute(to_path(path)).lexically_normal().generic_u8string();
}

std::string_view folder_of(std::string_view path) {
  const std::size_t separator = path.find_last_of(path_separators);
  return separator == std::string_view::npos ? "." : path.substr(0, std::max<std::size_t>(separator, 1));
}

std::string_view name_of(std::string_view path) { return path.substr(path.find_last_of(path_separators) + 1); }

bool is_file(const std::string& path) {
  const auto stamp = stamp_of(path);
  return stamp && !stamp->is_directory;
}

std::optional<std::string> read_file(const std::string& path) {
  std::FILE* file = open_file(path, "rb");
  if (file == nullptr) return std::nullopt;
  std::string text;
  char buffer[16384];
  while (const std::size_t count = std::fread(buffer, 1, sizeof buffer, file)) text.append(buffer, count);
  const bool is_read = std::ferror(file) == 0;
  std::fclose(file);
  if (!is_read) return std::nullopt;
  return text;
}

Words files_in(const std::string& folder) {
  Words paths;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(to_path(folder), missing)) {
    paths.push_back(entry.path().u8string());
  }
  return paths;
}

void write_file(const std::string& path, std::string_view text) {
  const TemporaryFile partial(std::string(folder_of(path)) + "/" + unique_name());
  write_in_mode(partial.path, text, "wb");
  rename_file(partial.path, path);
}

void create_file(const std::string& path) { write_in_mode(path, "", "ab"); }

void append_to_file(const std::string& path, std::string_view text) { write_in_mode(path, text, "ab"); }

void make_folder(const std::string& path) { std::filesystem::create_directories(to_path(path)); }

void rename_file(const std::string& from, const std::string& to) {
  // Windows refuses while another program reads the file, which takes a moment.
  std::error_code fault;
  for (int retries = is_windows ? 200 : 0;; --retries) {
    std::filesystem::rename(to_path(from), to_path(to), fault);
    if (!fault || retries == 0) break;
    pause_briefly();
  }
  if (fault) throw Error("cannot write " + to + ": " + fault.message());
}

void remove_path(const std::string& path) {
  std::error_code ignored;
  std::filesystem::remove_all(to_path(path), ignored);
}

TemporaryFile::TemporaryFile() : path(products_folder + "/" + unique_name()) { make_folder(products_folder); }

std::string unique_name() {
  static int count = 0;
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return digest_of(std::to_string(process_id()) + " " + std::to_string(now) + " " + std::to_string(++count)) + ".tmp";
}

std::string describe_file(const std::string& path) {
  const FileStamp stamp = stamp_of(path).value_or(FileStamp());
  const std::int64_t numbers[] = {stamp.modified, stamp.size, stamp.identity};
  return std::string(reinterpret_cast<const char*>(numbers), sizeof numbers).append(name_of(path));
}

std::int64_t file_system_time() {
  const TemporaryFile file;
  create_file(file.path);
  return stamp_of(file.path).value_or(FileStamp()).modified;
}

// A file from the future was not edited just now.
bool was_edited_since(const Words& paths, std::int64_t time) {
  const std::int64_t now = file_system_time();
  return std::any_of(paths.begin(), paths.end(), [&](const std::string& path) {
    const std::int64_t modified = stamp_of(path).value_or(FileStamp()).modified;
    return modified > time && modified <= now;
  });
}

}  // namespace hipwright
