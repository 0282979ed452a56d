// The results of a pass: its last one in the build folder, and every one in ccache, if the build has that.
#pragma once

#include "ccache_store.hpp"
#include "messages.hpp"

namespace hipwright {

struct Result {
  std::string code;
  std::size_t bundle_offset = std::string::npos;  // where the device code was cut out of the host's
  Messages messages;
  std::string pragmas;  // pragmas.hpp
  double seconds = 0;
};

class Store {
 public:
  Store(const std::string& folder, const std::string& pass, const Ccache* ccache);

  const std::string& path() const { return path_; }

  // A result that is damaged counts as missing. An empty key is never found or kept.
  std::optional<Result> find(const std::string& key) const;
  void keep(const std::string& key, const Result& result) const;

 private:
  std::optional<Result> fetch(const std::string& key) const;

  std::string path_;
  const Ccache* ccache_;
  mutable std::string last_key_;
  mutable std::optional<Result> last_result_;
};

}  // namespace hipwright
