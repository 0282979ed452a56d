// The back end's warnings and remarks, which are shown again on reuse. A module has no line numbers, so the lines that
// they name may have moved.
#pragma once

#include <functional>
#include <optional>

#include "../text.hpp"

namespace hipwright {

// With their ends, and with the empty ones.
Words whole_lines(std::string_view text);

std::string without_colours(std::string_view text);

struct Messages {
  std::string text;
  Words anchors;  // for each line of source that the text names, what finds it again
};

// What the preprocessor makes of a file's line. Unlike the file, that shows the effect of #if and #line.
using LiveLine = std::function<std::string(const std::string& path, long line)>;

// Takes what a whole compile printed, and what its front end did. Gives nothing if that cannot be shown again.
std::optional<Messages> back_end_messages(const std::string& whole, const std::string& front_end,
                                          const LiveLine& live_line);

// What a whole compile of these inputs would print now. Gives nothing if a line that is named has changed.
std::optional<std::string> all_messages(const std::string& front_end, const Messages& back_end, const Words& inputs,
                                        const LiveLine& live_line, bool has_colours);

}  // namespace hipwright
