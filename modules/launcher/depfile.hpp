// The make rules in which compilers and linkers list the files that they read.
#pragma once

#include "text.hpp"

namespace hipwright {

struct Rule {
  std::string target;
  Words inputs;
};

// Reads the first rule, and removes it from the text.
Rule take_rule(std::string_view& text);

Rule parse_depfile(std::string_view text);

// One rule with each input once, since CMake's Makefile generators read no more.
std::string format_depfile(const Rule& rule);

// Gives the rules whose targets start with the marker, and leaves in the output what else the compiler printed.
std::vector<Rule> take_printed_rules(std::string& output, std::string_view marker);

Words without_duplicates(const Words& words);

}  // namespace hipwright
