// Reading and replacing whole files.
#pragma once

#include <string>

#include "support/bytes.hpp"

namespace hipwright {

class MappedFile {
 public:
  explicit MappedFile(const std::string& path);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  [[nodiscard]] Bytes data() const { return {static_cast<const char*>(address_), size_}; }

  // Gives back the pages read so far. The data stays valid, and is paged in again on use.
  void release_pages() const;

 private:
  void* address_ = nullptr;
  std::size_t size_ = 0;
};

// A reader sees the old content or the new, never a part. Links and permissions are kept.
void replace_file(const std::string& path, std::string_view content);

}  // namespace hipwright
