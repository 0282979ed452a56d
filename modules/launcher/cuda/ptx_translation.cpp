#include "ptx_translation.hpp"

#include "ptx_syntax.hpp"

namespace hipwright {
namespace {

[[noreturn]] void refuse_ptx(const std::string& reason) { throw PtxRefusal{reason}; }

bool is_whole_number(std::string_view text) { return !text.empty() && std::all_of(text.begin(), text.end(), is_digit); }

std::string register_type_of_constraint(const std::string& constraint) {
  const std::size_t kind = std::string_view("hrfldn").find(constraint.empty() ? ' ' : constraint.back());
  if (kind == std::string_view::npos) refuse_ptx("the constraint '" + constraint + "' of inline PTX is not translated");
  return kind == 0 ? "u16" : kind <= 2 ? "u32" : kind <= 4 ? "u64" : "s64";
}

// A register holds bits, whatever its type.
std::string register_type_of_declaration(const std::string& type) {
  if (type == "pred") return type;
  return ends_with(type, "x2") ? "u32" : "u" + type.substr(type.find_first_of("8136"));
}

// Gives nothing for a token that is no number.
std::string number_in_cxx(std::string token) {
  if (!is_digit(token[0]) && !(token[0] == '.' && is_digit(token[1]))) return "";
  const int base = token.size() > 2 && token[0] == '0' ? token[1] | 32 : 0;
  if (base == 'f') return "as<f32>(0x" + token.substr(2) + "u)";
  if (base == 'd') return "as<f64>(0x" + token.substr(2) + "ull)";
  if (base != 'x' && token.find_first_of(".eE") != std::string::npos) return token;
  if (token.back() != 'U') return "s64(" + token + "ull)";
  token.pop_back();
  return token + "ull";
}

bool is_enclosed(const Words& tokens, std::string_view opening, std::string_view closing) {
  return tokens.size() > 2 && tokens.front() == opening && tokens.back() == closing;
}

Words without_ends(const Words& tokens) { return {tokens.begin() + 1, tokens.end() - 1}; }

}  // namespace

// All variables stand at the top of the function, so that a branch may jump anywhere.
class StatementTranslator {
 public:
  StatementTranslator(PtxTranslator& source, const AsmArguments& statement) : source_(source), statement_(statement) {}

  std::string translate() {
    std::string results;
    for (std::size_t index = 0; index < statement_.constraints.size(); ++index) results += declare_operand(index);
    const std::vector<PtxLine> lines = ptx_lines(statement_.text);
    find_labels(lines);
    std::string body;
    std::string refusal;
    for (std::size_t index = 0; index < lines.size(); ++index) {
      // Later statements need the braces and the declarations of this one, even if it is refused.
      try {
        body += translate_line(lines[index], blocks_[index]);
      } catch (const PtxRefusal& first) {
        if (refusal.empty()) refusal = first.reason;
      }
    }
    if (!refusal.empty()) refuse_ptx(refusal);
    std::string top;
    for (const auto& variable : variables_) top += variable.second;
    // A clobber would hold a kept variable in memory, for a statement that only computes.
    const bool only_computes = contains(top, "kept<") && !contains(body, "address(");
    const std::string clobber = has(statement_.clobbers, "memory") && !only_computes ? "clobber_memory();\n" : "";
    // The statement may be volatile, so its load is done each time, as in a loop that waits for a flag.
    const bool may_load_changes = std::any_of(lines.begin(), lines.end(), [](const PtxLine& line) {
      return starts_with(line.name, "ld.") && !contains(line.name, ".nc") && !contains(line.name, ".const");
    });
    return top + (may_load_changes ? "clobber_memory();\n" : clobber) + body + clobber + results;
  }

 private:
  // Gives the code that hands an output back.
  std::string declare_operand(std::size_t index) {
    const std::string& constraint = statement_.constraints[index];
    const std::string number = std::to_string(index);
    const std::string type = register_type_of_constraint(constraint);
    const std::string value = contains(constraint, "=") ? "0" : "bits_of<" + type + ">(o" + number + ".get())";
    variables_["r" + number] = type + " r" + number + " = " + value + ";\n";
    return contains(constraint, "=") || contains(constraint, "+") ? "o" + number + ".set(r" + number + ");\n" : "";
  }

  // A block is named by the path that leads to it, so that the name of each block around it is a start of its own.
  void find_labels(const std::vector<PtxLine>& lines) {
    std::string block;
    for (const PtxLine& line : lines) {
      if (line.name == "{") block += "/" + std::to_string(blocks_.size());
      if (line.name == "}") block = block.substr(0, block.rfind('/'));
      if (ends_with(line.name, ":"))
        labels_[{block, line.name.substr(0, line.name.size() - 1)}] = "label" + std::to_string(blocks_.size());
      blocks_.push_back(block);
    }
  }

  std::string label(const std::string& name, std::string block) const {
    for (;; block = block.substr(0, block.rfind('/'))) {
      if (const auto found = labels_.find({block, name}); found != labels_.end()) return found->second;
      if (block.empty()) refuse_ptx("the PTX instruction 'bra' goes to '" + name + "', which is outside its statement");
    }
  }

  std::string translate_line(const PtxLine& line, const std::string& block) {
    std::vector<PtxTranslator::Scope>& scopes = source_.scopes_;
    if (line.name == "{") scopes.emplace_back();
    if (line.name == "}" && scopes.size() > 1) scopes.pop_back();
    if (is_one_of(line.name, {"{", "}", ".pragma"})) return "";
    if (ends_with(line.name, ":")) return label(line.name.substr(0, line.name.size() - 1), block) + ":;\n";
    if (starts_with(line.name, ".reg.") && is_ptx_type(line.name.substr(5))) {
      for (const Words& names : line.operands) declare(names, register_type_of_declaration(line.name.substr(5)));
      return "";
    }
    name_ = line.name;
    is_conditional_ = has_branched_ || !line.guard.empty();
    const std::string guard = line.guard.empty() ? "" : "if (" + read(line.guard, "pred") + ") ";
    if (is_one_of(line.name, {"bra", "bra.uni"}) && line.operands.size() == 1) {
      has_branched_ = true;
      return guard + "goto " + label(join(line.operands[0], ""), block) + ";\n";
    }
    return guard + "{ " + translate_instruction(line) + "}\n";
  }

  void declare(const Words& names, const std::string& type) {
    const bool is_series = names.size() == 4 && names[1] == "<" && is_whole_number(names[2]) && names[2].size() < 5;
    if (names.size() != 1 && !is_series) refuse_ptx("the PTX register '" + join(names, "") + "' is not understood");
    for (int index = 0; index < (is_series ? std::atoi(names[2].c_str()) : 1); ++index) {
      const std::string name = names[0] + (is_series ? std::to_string(index) : "");
      // Outside braces a kernel can have a name only once, so all functions mean the same register by it.
      const bool is_outside = source_.scopes_.size() == 1;
      const std::string variable =
          "v" + (is_outside ? digest_of(name + type) : std::to_string(source_.declarations_++));
      source_.scopes_.back()[name] = {variable, type};
      declared_.insert(variable);
    }
  }

  std::string use(const std::string& variable, const std::string& type, bool is_from_elsewhere) {
    if (is_from_elsewhere) source_.kept_.insert(variable);
    const std::string kept = "& " + variable + " = kept<" + type + ", 0x" + digest_of(variable) + "ull>();\n";
    variables_[variable] = type + (source_.kept_.count(variable) > 0 ? kept : " " + variable + " = 0;\n");
    return variable;
  }

  // The variable of an operand or a declared register, or nothing.
  std::string variable_of(const std::string& token) {
    if (token[0] == '%' && is_whole_number(token.substr(1))) {
      return variables_.count("r" + token.substr(1)) > 0 ? "r" + token.substr(1) : "";
    }
    for (auto scope = source_.scopes_.rbegin(); scope != source_.scopes_.rend(); ++scope) {
      const auto found = scope->find(token);
      if (found == scope->end()) continue;
      return use(found->second.variable, found->second.type, declared_.count(found->second.variable) == 0);
    }
    return "";
  }

  [[noreturn]] void refuse_operand(const Words& tokens, const std::string& reason = "") const {
    refuse_ptx("the operand '" + join(tokens, "") + "' of the PTX instruction '" + name_ + "' is not translated" +
               (reason.empty() ? "" : ", because " + reason));
  }

  bool is_constant(const std::string& token) const {
    if (token[0] != '%' || !is_whole_number(token.substr(1))) return false;
    const std::size_t index = std::strtoul(token.c_str() + 1, nullptr, 10);
    return index < statement_.constraints.size() && statement_.constraints[index] == "n";
  }

  std::string constant(const Words& tokens) const {
    std::string expression;
    for (const std::string& token : tokens) {
      std::string part = is_constant(token) ? "r" + token.substr(1) : token == "WARP_SZ" ? "32" : number_in_cxx(token);
      if (part.empty() && !contains("+-*/%()~!&|^?:<<>>", token)) refuse_operand(tokens);
      expression += (part.empty() ? token : part) + " ";
    }
    if (tokens.empty()) refuse_operand(tokens);
    return expression;
  }

  // As in [%1], [p + 4] and [%1 + -%2].
  std::string address(const Words& tokens) {
    if (!is_enclosed(tokens, "[", "]")) refuse_operand(tokens);
    Words offset = without_ends(tokens);
    const std::string base = variable_of(offset[0]);
    if (base.empty()) refuse_operand(tokens);
    offset[0] = "0";
    return "address(" + base + ", " + constant(offset) + ")";
  }

  std::string read(const Words& tokens, const std::string& type) {
    if (type == "address") return address(tokens);
    if (is_enclosed(tokens, "{", "}")) {
      const std::vector<Words> elements = divide_tokens(without_ends(tokens), ",");
      if (!is_one_of(std::to_string(elements.size()), {"1", "2", "4"})) refuse_operand(tokens);
      Words parts;
      const std::string part_type = "part_of<" + type + ", " + std::to_string(elements.size()) + ">";
      for (const Words& element : elements) parts.push_back(read(element, part_type));
      return "join<" + type + ">(" + join(parts, ", ") + ")";
    }
    if (tokens.size() == 2 && tokens[0] == "!" && type == "pred") return "!" + read({tokens[1]}, type);
    if (tokens.size() == 1) {
      const std::string& token = tokens[0];
      if (const std::string variable = variable_of(token); !variable.empty()) {
        return "as<" + type + ">(" + variable + ")";
      }
      // The scalar video instructions can take a byte or a half of a register.
      const std::string selector = after(token, ".");
      if (starts_with(type, "selected<") && is_one_of(selector, {"b0", "b1", "b2", "b3", "h0", "h1"})) {
        return "select<" + type + ", " + (selector[0] == 'b' ? "8, " : "16, ") + selector[1] + ">(" +
               read({token.substr(0, token.find('.'))}, "u32") + ")";
      }
      for (const PtxMeaning& special : source_.table_.meanings_of(token[0] == '%' ? token : "")) {
        if (special.is_refusal) refuse_operand(tokens, special.expression);
        return "as<" + type + ">(" + special.operands[0] + "(" + special.expression + "))";
      }
    }
    return "constant<" + type + ">(" + constant(tokens) + ")";
  }

  std::string write(const Words& tokens, const std::string& value) {
    if (is_enclosed(tokens, "{", "}")) {
      const std::vector<Words> elements = divide_tokens(without_ends(tokens), ",");
      const std::string count = std::to_string(elements.size());
      if (!is_one_of(count, {"1", "2", "4"})) refuse_operand(tokens);
      const std::string call = "part<" + count + ">(" + value + ", ";
      std::string code;
      for (std::size_t index = 0; index < elements.size(); ++index) {
        code += write(elements[index], call + std::to_string(index) + ")");
      }
      return code;
    }
    if (tokens == Words(1, "_")) return "";
    const std::string variable = tokens.size() == 1 ? variable_of(tokens[0]) : "";
    if (variable.empty()) refuse_operand(tokens);
    return "set(" + variable + ", " + value + "); ";
  }

  PtxMeaning meaning_of(const PtxLine& line) const {
    const std::string subject = std::string("the PTX ") + (line.name[0] == '.' ? "directive" : "instruction");
    std::string circumstance;
    for (const PtxMeaning& meaning : source_.table_.meanings_of(line.name)) {
      const bool fits = meaning.operands.size() == line.operands.size();
      if (meaning.is_refusal && (fits || meaning.operands.empty())) {
        refuse_ptx(subject + " '" + line.name + "' is not translated, because " + meaning.expression);
      }
      if (fits) return meaning;
      circumstance = " with " + std::to_string(line.operands.size()) + " operands";
    }
    refuse_ptx(subject + " '" + line.name + "' is not translated for AMD GPUs" + circumstance);
  }

  std::string translate_instruction(const PtxLine& line) {
    const PtxMeaning meaning = meaning_of(line);
    std::string code;
    char letter = 'a';
    for (std::size_t index = meaning.has_result ? 1 : 0; index < line.operands.size(); ++index) {
      const std::string value = read(line.operands[index], meaning.operands[index]);
      code += std::string("const auto ") + letter++ + " = " + meaning.flush + "(" + value + "); ";
    }
    const bool reads_carry = contains(meaning.expression, "carry_in");
    if (reads_carry || contains(meaning.expression, "carry_out")) {
      code += "pred &carry_in = " + use("carry", "pred", reads_carry && !has_set_carry_) + ", &carry_out = carry; ";
      has_set_carry_ |= !is_conditional_ && contains(meaning.expression, "carry_out");
    }
    if (!meaning.has_result) return code + meaning.expression + "; ";

    code += "const auto result = " + meaning.expression + "; ";
    const Words types = split(meaning.operands[0], "|");
    const std::vector<Words> destinations = divide_tokens(line.operands[0], "|");
    if (destinations.empty() || destinations.size() > types.size()) refuse_operand(line.operands[0]);
    for (std::size_t index = 0; index < destinations.size(); ++index) {
      const std::string result = types.size() == 1 ? "result" : index == 0 ? "result.first" : "result.second";
      code += write(destinations[index], meaning.flush + "(static_cast<" + types[index] + ">(" + result + "))");
    }
    return code;
  }

  PtxTranslator& source_;
  const AsmArguments& statement_;
  std::map<std::string, std::string> variables_;  // with their definitions
  std::set<std::string> declared_;
  Words blocks_;                                                       // of each line
  std::map<std::pair<std::string, std::string>, std::string> labels_;  // by block and name
  std::string name_;                                                   // of the present instruction
  bool is_conditional_ = false;
  bool has_branched_ = false;
  bool has_set_carry_ = false;
};

std::string PtxTranslator::translate(const AsmArguments& statement) {
  return StatementTranslator(*this, statement).translate();
}

}  // namespace hipwright
