// Reading and writing files by their UTF-8 names.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "text.hpp"

namespace hipwright {

// What the launcher makes and reuses. The path starts in the compiler's working folder, so that it has no space or
// comma of the user's, which some of clang's flags cannot carry.
inline const std::string products_folder = "CMakeFiles/hipwright/products";

std::filesystem::path to_path(const std::string& path);

// With forward slashes, and without "." and "..".
std::string absolute_path(const std::string& path);

std::string_view folder_of(std::string_view path);
std::string_view name_of(std::string_view path);

bool is_file(const std::string& path);
std::optional<std::string> read_file(const std::string& path);
Words files_in(const std::string& folder);

// A reader finds the old text or the new one, never a part. The folder is made if need be.
void write_file(const std::string& path, std::string_view text);

// Leaves a file that is there as it is, time stamp too.
void create_file(const std::string& path);

void append_to_file(const std::string& path, std::string_view text);
void make_folder(const std::string& path);
void rename_file(const std::string& from, const std::string& to);

// Removes a file or a whole folder, if it is there and not in use.
void remove_path(const std::string& path);

// A name that no other launcher has. The file is removed when this goes out of scope.
struct TemporaryFile {
  TemporaryFile();
  explicit TemporaryFile(std::string name) : path(std::move(name)) {}
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { remove_path(path); }

  std::string path;
};

std::string unique_name();

// Bytes that change when the file is written or replaced. They are alike for two spellings of its path.
std::string describe_file(const std::string& path);

// The time stamp that a file would get now. The file system's clock may differ from this machine's.
std::int64_t file_system_time();

bool was_edited_since(const Words& paths, std::int64_t time);

}  // namespace hipwright
