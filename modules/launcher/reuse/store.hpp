// The results of a pass: its last one in the build folder, and every one in ccache, if the build has that.
#pragma once

#include "../ccache.hpp"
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

  // A result that is damaged counts as missing. An empty key is never found or kept.
  std::optional<Result> find(const std::string& key) const;
  void keep(const std::string& key, const Result& result) const;

 private:
  std::string path_;
  const Ccache* ccache_;
};

}  // namespace hipwright
