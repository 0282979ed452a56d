#include "formats/metadata.hpp"

#include <fmt/core.h>

#include <limits>
#include <msgpack/null_visitor.hpp>
#include <msgpack/unpack.hpp>

#include "support/limits.hpp"

namespace hipwright {
namespace {

// Picks the wanted values out of the stream. Most of a note describes kernel arguments, so building
// a tree of it would cost far more than it gives.
class Collector : public msgpack::null_visitor {
 public:
  explicit Collector(Metadata& metadata) : metadata_(metadata) {}

  bool start_map(std::uint32_t /*size*/) {
    descend();
    if (!in_kernel()) return true;
    if (metadata_.kernels.size() == limits::kernels_per_code_object) {
      throw FileError(
          fmt::format("corrupt: a code object has more kernels than the limit of {}", limits::kernels_per_code_object));
    }
    metadata_.kernels.emplace_back();
    return true;
  }
  bool start_array(std::uint32_t /*size*/) {
    if (is_kernel_value(".reqd_workgroup_size")) kernel().has_fixed_workgroup_size = true;
    descend();
    if (in_kernel()) throw FileError("corrupt: a kernel's metadata is not a map");
    return true;
  }
  bool end_map() { return ascend(); }
  bool end_array() { return ascend(); }

  bool start_map_key() {
    reading_key_ = true;
    return true;
  }
  bool end_map_key() {
    reading_key_ = false;
    return true;
  }

  bool visit_str(const char* text, std::uint32_t size) {
    if (depth_ > kernel_depth) return true;
    const std::string_view value(text, size);
    if (reading_key_) {
      key_ = value;
      if (depth_ == 1) in_kernel_list_ = value == "amdhsa.kernels";
    } else if (depth_ == 1 && key_ == "amdhsa.target") {
      metadata_.target = value;
    } else if (is_kernel_value(".symbol")) {
      kernel().descriptor_symbol = value;
    }
    return true;
  }

  bool visit_positive_integer(std::uint64_t value) {
    if (!in_kernel() || key_.empty()) return true;
    if (key_ == ".max_flat_workgroup_size") kernel().max_workgroup_size = narrowed(value);
    for (const FigureInfo& info : all_figures) {
      if (key_ == info.metadata_key) kernel().figures[info.figure] = narrowed(value);
    }
    return true;
  }

  bool visit_boolean(bool value) {
    if (is_kernel_value(".uses_dynamic_stack")) kernel().has_dynamic_stack = value;
    return true;
  }

 private:
  // The root map, its list of kernels, and one kernel's map.
  static constexpr std::uint64_t kernel_depth = 3;

  void descend() {
    if (reading_key_) throw FileError("corrupt: a key in the kernel metadata is not a string");
    if (++depth_ > limits::metadata_depth) {
      throw FileError(
          fmt::format("corrupt: the kernel metadata nests deeper than the limit of {}", limits::metadata_depth));
    }
  }
  bool ascend() {
    --depth_;
    return true;
  }

  [[nodiscard]] std::uint32_t narrowed(std::uint64_t value) const {
    if (value > std::numeric_limits<std::uint32_t>::max()) {
      throw FileError(fmt::format("corrupt: a kernel's {} is {}", key_, value));
    }
    return static_cast<std::uint32_t>(value);
  }

  [[nodiscard]] bool in_kernel() const { return depth_ == kernel_depth && in_kernel_list_; }
  [[nodiscard]] bool is_kernel_value(std::string_view key) const { return in_kernel() && key_ == key; }
  KernelMetadata& kernel() { return metadata_.kernels.back(); }

  Metadata& metadata_;
  std::uint64_t depth_ = 0;
  std::string_view key_;
  bool reading_key_ = false;
  bool in_kernel_list_ = false;
};

}  // namespace

void read_metadata(Bytes note, Metadata& metadata) {
  Collector collector(metadata);
  std::size_t end = 0;
  if (!msgpack::parse(note.data(), note.size(), end, collector) || end != note.size()) {
    throw FileError("truncated or corrupt: the kernel metadata is not valid MessagePack");
  }
}

}  // namespace hipwright
