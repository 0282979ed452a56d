// ccache as a store of results by their keys.
#pragma once

#include <optional>

#include "../text.hpp"

namespace hipwright {

// A cache that fails only loses them. The assignments make the launcher its prefix.
class Ccache {
 public:
  Ccache(Words program, Words assignments) : program_(std::move(program)), assignments_(std::move(assignments)) {}

  std::optional<std::string> fetch(const std::string& key) const;
  void store(const std::string& key, const std::string& path) const;

 private:
  std::optional<std::string> compile_key(const std::string& key, const Words& assignments) const;

  Words program_;
  Words assignments_;
};

// If ccache started the launcher on behalf of that class, plays the compiler's part, and says so.
bool hand_result_to_ccache(const Words& arguments);

}  // namespace hipwright
