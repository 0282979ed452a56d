#include "ptx_table.hpp"

#include "ptx_syntax.hpp"

namespace hipwright {
namespace {

// Replaces each $class, and the types T, U and V.
std::string substitute(std::string_view text, const std::map<std::string, std::string>& variables) {
  std::string result;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const auto belongs = [&](char c) { return text[at] == '$' ? c >= 'a' && c <= 'z' : is_word_character(c); };
    end = at + 1;
    while (end < text.size() && belongs(text[end]) && (text[at] == '$' || belongs(text[at]))) ++end;
    const std::string word(text.substr(at, end - at));
    const auto variable = variables.find(word);
    result += variable == variables.end() ? word : variable->second;
  }
  return result;
}

}  // namespace

PtxTable::PtxTable(std::string_view text) {
  for (const std::string& line : lines_of(text)) {
    const Words words = split(line, " ");
    if (words.size() < 2 || line[0] == '#') continue;
    if (line[0] == '$') {
      for (const std::string& word : Words(words.begin() + 1, words.end())) {
        classes_[words[0]][word.substr(0, word.find('='))] = contains(word, "=") ? after(word, "=") : word;
      }
    } else if (line[0] == '!') {
      for (const std::string& opcode : split(line.substr(1, line.find(';') - 1), " ")) {
        rows_.emplace(opcode, words_of({"", "", "!" + after(line, "; ")}));
      }
    } else {
      const std::string rest = line.substr(words[0].size());
      rows_.emplace(split(words[0], ".")[0], words_of({words[0], rest.substr(0, rest.find(';')), after(rest, ";  ")}));
    }
  }
}

// The types keep their order. Other modifiers may stand anywhere, as for ptxas.
bool PtxTable::match(const Words& form, const Words& name, Spellings& variables) const {
  Words types;
  Words modifiers;
  for (std::size_t at = 1; at < name.size(); ++at) (is_ptx_type(name[at]) ? types : modifiers).push_back(name[at]);
  std::size_t types_taken = 0;
  for (std::size_t at = 1; at < form.size(); ++at) {
    Spellings choices;
    if (const auto found = classes_.find(form[at]); found != classes_.end()) choices = found->second;
    for (const std::string& word : split(form[at][0] == '$' ? "" : form[at], ",")) choices[word] = word;
    const auto is_choice = [&](const std::string& word) { return choices.count(word) > 0; };
    std::string word;
    if (!choices.empty() && is_ptx_type(choices.rbegin()->first)) {
      if (types_taken == types.size()) return false;
      word = types[types_taken];
      variables[std::string(1, static_cast<char>('T' + types_taken++))] = word;
    } else if (const auto given = std::find_if(modifiers.begin(), modifiers.end(), is_choice);
               given != modifiers.end()) {
      word = *given;
      modifiers.erase(given);
    }
    if (!is_choice(word)) return false;
    variables[form[at]] = choices[word];
  }
  return modifiers.empty() && types_taken == types.size();
}

std::vector<PtxMeaning> PtxTable::meanings_of(const std::string& name) const {
  const Words parts = split(name, ".");
  std::vector<PtxMeaning> meanings;
  const auto [first, last] = rows_.equal_range(parts.empty() ? "" : parts[0]);
  for (auto row = first; row != last; ++row) {
    const Words& columns = row->second;
    Spellings variables;
    if (!columns[0].empty() && !match(split(columns[0], "."), parts, variables)) continue;
    PtxMeaning meaning;
    meaning.operands = split(substitute(columns[1], variables), " =");
    meaning.has_result = contains(columns[1], "=");
    meaning.flush = variables["$ftz"];
    meaning.is_refusal = starts_with(columns[2], "!");
    meaning.expression = meaning.is_refusal ? columns[2].substr(1) : substitute(columns[2], variables);
    meanings.push_back(meaning);
  }
  return meanings;
}

}  // namespace hipwright
