#include "store.hpp"

#include "../files.hpp"

namespace hipwright {
namespace {

std::string encode_result(const std::string& key, const Result& result) {
  const std::string body = pack({result.code, std::to_string(result.bundle_offset), result.messages.text,
                                 pack(result.messages.anchors), result.pragmas, std::to_string(result.seconds)});
  return key + digest_of(body) + body;
}

std::optional<Result> decode_result(const std::string& key, std::string_view entry) {
  const std::size_t head_size = key.size() + digest_of("").size();
  if (entry.size() < head_size || !starts_with(entry, key)) return std::nullopt;
  const std::string_view body = entry.substr(head_size);
  const Words fields = unpack(body);
  if (fields.size() != 6 || !starts_with(entry, key + digest_of(body))) return std::nullopt;
  return Result{fields[0], std::stoull(fields[1]), {fields[2], unpack(fields[3])}, fields[4], std::stod(fields[5])};
}

}  // namespace

Store::Store(const std::string& folder, const std::string& pass, const Ccache* ccache)
    : path_(folder + "/" + join(split(pass, ":"), "_") + ".result"), ccache_(ccache) {}

std::optional<Result> Store::find(const std::string& key) const {
  if (key != last_key_) last_result_ = fetch(last_key_ = key);
  return last_result_;
}

// ccache is asked first, so that it knows which results are in use, and gets one that it lacks.
std::optional<Result> Store::fetch(const std::string& key) const {
  if (key.empty()) return std::nullopt;
  if (ccache_ != nullptr) {
    const std::string entry = ccache_->fetch(key).value_or("");
    if (auto result = decode_result(key, entry)) {
      write_file(path_, entry);
      return result;
    }
  }
  auto result = decode_result(key, read_file(path_).value_or(""));
  if (result && ccache_ != nullptr) ccache_->store(key, path_);
  return result;
}

void Store::keep(const std::string& key, const Result& result) const {
  if (key.empty()) return;
  write_file(path_, encode_result(key, result));
  if (ccache_ != nullptr) ccache_->store(key, path_);
}

}  // namespace hipwright
