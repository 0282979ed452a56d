#include "formats/bundle.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <memory>

#include "support/limits.hpp"
#include "support/text.hpp"

namespace hipwright {
namespace {

constexpr Bytes compressed_magic = "CCOB";
constexpr Bytes offload_binary_magic = "\x10\xFF\x10\xAD";

void check_version(const char* format, std::uint64_t version, std::uint64_t newest) {
  if (version >= 1 && version <= newest) return;
  throw FileError(
      fmt::format("holds {} of version {}, and this program reads 1 to {}; it is corrupt, or needs a newer "
                  "hipwright-inspect",
                  format, version, newest));
}

// Collects a container's images, so that all of it is checked before the first is visited.
class Entries {
 public:
  Entries(Bytes container, std::uint64_t count) : container_(container) {
    if (count > limits::bundle_entries) {
      throw FileError(
          fmt::format("corrupt: a bundle claims {} entries, and the limit is {}", count, limits::bundle_entries));
    }
  }

  void add(std::uint64_t offset, std::uint64_t size, bool is_device_code) {
    const Bytes image = slice(container_, offset, size, "a bundle entry");
    end_ = std::max(end_, offset + size);
    // Entries that share data would let a small file cause unbounded work.
    total_size_ += size;
    if (total_size_ > end_) throw FileError("corrupt: the entries of a bundle overlap");
    if (is_device_code && size != 0) images_.push_back(image);
  }

  void visit_all(const ImageVisitor& visit) const {
    for (const Bytes image : images_) visit({image, image});
  }

  [[nodiscard]] std::uint64_t end() const { return end_; }

 private:
  Bytes container_;
  std::vector<Bytes> images_;
  std::uint64_t total_size_ = 0;
  std::uint64_t end_ = 0;
};

// Each visit_* function reads the container at the start of `data`, and returns its size.

std::uint64_t visit_plain(Bytes data, const ImageVisitor& visit) {
  Cursor header(data, bundle_magic.size(), "a bundle's header");
  const std::uint64_t count = header.u64();
  Entries entries(data, count);
  for (std::uint64_t index = 0; index < count; ++index) {
    const std::uint64_t offset = header.u64();
    const std::uint64_t size = header.u64();
    const Bytes id = header.take(header.u64());
    entries.add(offset, size, !starts_with(id, "host-"));
  }
  entries.visit_all(visit);
  return std::max(entries.end(), header.offset());
}

std::uint64_t visit_offload_binary(Bytes data, const ImageVisitor& visit) {
  Cursor header(data, offload_binary_magic.size(), "an offload binary's header");
  const std::uint64_t version = header.u32();
  check_version("an offload binary", version, 2);
  const Bytes binary = slice(data, 0, header.u64(), "an offload binary");
  Cursor entry(binary, header.u64(), "an offload binary's entry");
  const std::uint64_t size_or_count = header.u64();
  slice(binary, 0, header.offset(), "an offload binary's header");

  const std::uint64_t count = version == 1 ? 1 : size_or_count;
  Entries entries(binary, count);
  for (std::uint64_t index = 0; index < count; ++index) {
    entry.take(24);  // kinds, flags and strings: the image itself tells what it is
    const std::uint64_t offset = entry.u64();
    entries.add(offset, entry.u64(), true);
  }
  entries.visit_all(visit);
  return binary.size();
}

struct Decompressed {
  std::uint64_t consumed;
  std::uint64_t produced;
};

[[noreturn]] void fail_to_decompress(const char* cause) {
  throw FileError(fmt::format("truncated or corrupt: cannot decompress a bundle ({})", cause));
}

Decompressed decompress_zlib(Bytes input, char* output, std::uint64_t capacity) {
  uLong consumed = input.size();
  uLongf produced = capacity;
  const int status =
      uncompress2(reinterpret_cast<Bytef*>(output), &produced, reinterpret_cast<const Bytef*>(input.data()), &consumed);
  if (status != Z_OK) fail_to_decompress(zError(status));
  return {consumed, produced};
}

Decompressed decompress_zstd(Bytes input, char* output, std::uint64_t capacity) {
  const auto checked = [](std::size_t result) {
    if (ZSTD_isError(result) != 0) fail_to_decompress(ZSTD_getErrorName(result));
    return result;
  };
  const std::size_t consumed = checked(ZSTD_findFrameCompressedSize(input.data(), input.size()));
  return {consumed, checked(ZSTD_decompress(output, capacity, input.data(), consumed))};
}

std::uint64_t visit_compressed(Bytes data, const ImageVisitor& visit) {
  Cursor header(data, compressed_magic.size(), "a compressed bundle's header");
  const std::uint64_t version = header.u16();
  check_version("a compressed bundle", version, 3);
  const std::uint64_t method = header.u16();
  if (method > 1) {
    throw FileError(fmt::format("corrupt: a bundle has the compression method {}, not 0 (zlib) or 1 (zstd)", method));
  }
  const auto read_size = [&] { return version == 3 ? header.u64() : header.u32(); };
  // Version 1 does not record its own size: it ends where the compressed stream does.
  const std::uint64_t total_size = version == 1 ? data.size() : read_size();
  const std::uint64_t raw_size = read_size();
  header.u64();  // hash
  if (raw_size > limits::decompressed_bytes) {
    throw FileError(fmt::format("a bundle claims {} bytes when decompressed, and the limit is {}", raw_size,
                                limits::decompressed_bytes));
  }
  const Bytes stream = header.take(total_size - std::min(total_size, header.offset()));

  // Left uninitialised, so that a false size costs address space but no memory.
  const std::unique_ptr<char[]> buffer(new char[raw_size]);
  const auto [consumed, produced] = (method == 0 ? decompress_zlib : decompress_zstd)(stream, buffer.get(), raw_size);
  if (produced != raw_size) fail_to_decompress("it is shorter than its header says");
  const Bytes bundle(buffer.get(), raw_size);
  if (!starts_with(bundle, bundle_magic)) fail_to_decompress("it holds something else");
  visit_plain(bundle, [&](const Image& image) { visit({image.data, stream}); });
  return header.offset() - stream.size() + consumed;
}

}  // namespace

bool is_bundle(Bytes data) {
  return starts_with(data, bundle_magic) || starts_with(data, compressed_magic) ||
         starts_with(data, offload_binary_magic);
}

void visit_bundles(Bytes data, const ImageVisitor& visit) {
  std::size_t offset = data.find_first_not_of('\0');
  while (offset != Bytes::npos) {
    const Bytes rest = data.substr(offset);
    if (starts_with(rest, bundle_magic)) {
      offset += visit_plain(rest, visit);
    } else if (starts_with(rest, compressed_magic)) {
      offset += visit_compressed(rest, visit);
    } else if (starts_with(rest, offload_binary_magic)) {
      offset += visit_offload_binary(rest, visit);
    } else {
      throw FileError(fmt::format("corrupt: no known kind of bundle starts at offset {} of the device code", offset));
    }
    offset = data.find_first_not_of('\0', offset);
  }
}

}  // namespace hipwright
