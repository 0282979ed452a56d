// Bounds-checked access to untrusted little-endian data.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/error.hpp"

namespace hipwright {

using Bytes = std::string_view;

// `what` names the part for the error message, as in "a bundle entry".
inline Bytes slice(Bytes data, std::uint64_t offset, std::uint64_t size, const char* what) {
  if (offset > data.size() || size > data.size() - offset) {
    throw FileError(std::string("truncated or corrupt: ") + what + " needs " + std::to_string(size) +
                    " bytes at offset " + std::to_string(offset) + ", but the data ends at " +
                    std::to_string(data.size()));
  }
  return data.substr(offset, size);
}

// Reads consecutive fields of one structure.
class Cursor {
 public:
  Cursor(Bytes data, std::uint64_t offset, const char* what) : data_(data), offset_(offset), what_(what) {}

  Bytes take(std::uint64_t size) {
    const Bytes taken = slice(data_, offset_, size, what_);
    offset_ += size;
    return taken;
  }
  std::uint64_t u16() { return number(2); }
  std::uint64_t u32() { return number(4); }
  std::uint64_t u64() { return number(8); }
  [[nodiscard]] std::uint64_t offset() const { return offset_; }

 private:
  std::uint64_t number(std::uint64_t size) {
    std::uint64_t value = 0;
    unsigned shift = 0;
    for (const char byte : take(size)) {
      value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
      shift += 8;
    }
    return value;
  }

  Bytes data_;
  std::uint64_t offset_;
  const char* what_;
};

inline Bytes until_nul(Bytes data) { return data.substr(0, data.find('\0')); }

// A section of an object file, or a member of an archive.
struct NamedBytes {
  std::string name;
  Bytes data;
};

}  // namespace hipwright
