// Command lines as text: the two kinds of quoting, and clang's @file arguments.
#pragma once

#include "text.hpp"

namespace hipwright {

enum class Quoting { posix, windows };

Words split_arguments(std::string_view text, Quoting quoting);
std::string quote_arguments(const Words& arguments, Quoting quoting);

// How clang reads the response files among these arguments. It is `posix` on Windows too, unless a flag says otherwise.
Quoting response_file_quoting(const Words& arguments);

// Gives UTF-8 without a byte-order mark. A mark may also announce UTF-16.
std::string decode_response_file(std::string_view bytes);

// Replaces each @file by its arguments. One that names no file stays, as it does for clang.
Words expand_response_files(const Words& arguments);

}  // namespace hipwright
