// The back end's warnings and remarks, which are shown again on reuse. A module has no line numbers, so the lines that
// they name may have moved.
#pragma once

#include <optional>

#include "../text.hpp"

namespace hipwright {

struct Messages {
  std::string text;
  Words anchors;  // for each line of source that the text names, what finds it again
};

// Takes what a whole compile printed, and what its front end did. Gives nothing if that cannot be shown again.
std::optional<Messages> back_end_messages(const std::string& whole, const std::string& front_end);

// What a whole compile of these inputs would print now. Gives nothing if a line that is named has changed.
std::optional<std::string> all_messages(const std::string& front_end, const Messages& back_end, const Words& inputs,
                                        bool has_colours);

}  // namespace hipwright
