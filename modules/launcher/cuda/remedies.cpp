#include "remedies.hpp"

#include "warnings.hpp"

// The names that the edits insert are those of include/hipwright/cuda/detail/leniency.h.

namespace hipwright {
namespace {

bool contains_one_of(std::string_view text, Choices parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) { return contains(text, part); });
}

// An error with all that a remedy needs.
struct Fault {
  Amendments& amendments;
  const Diagnostic& error;
  EditedFile& file;
  std::size_t at;

  EditPoint spelling() const { return amendments.find(error.spelling); }
  EditPoint note(std::string_view words) const {
    const Message* found = error.note(words);
    return found ? amendments.find(found->spelling) : EditPoint();
  }
};

// Execution spaces.

bool qualify(EditPoint name, std::string_view qualifier) {
  return name && name.file->insert(name.file->end_of_specifiers(name.at), qualifier);
}

bool was_qualified(EditPoint name, std::string_view qualifier) {
  return name && name.file->has_inserted(name.file->end_of_specifiers(name.at), qualifier);
}

bool qualify_both(EditPoint one, EditPoint other, std::string_view qualifier) {
  const bool is_changed = qualify(one, qualifier);
  return qualify(other, qualifier) || is_changed;
}

// For nvcc a function has the execution spaces of all its declarations. For clang they are overloads.
bool unite_declarations(const Fault& fault) {
  const EditPoint name = fault.spelling();
  const bool overloads = contains(fault.error.text, " cannot overload ");
  const EditPoint other = fault.note(overloads ? "previous declaration is here" : "member declaration nearly matches");
  if (!name || !other) return false;
  for (const std::string_view side : {"HIPWRIGHT_ALSO_HOST", "HIPWRIGHT_ALSO_DEVICE"}) {
    if ((was_qualified(name, side) || was_qualified(other, side)) && qualify_both(name, other, side)) return true;
  }
  return qualify_both(name, other, overloads ? "__host__ __device__" : "__device__");
}

// For a destructor clang reports no such conflict, and takes the last declaration. It follows its file's other members.
bool unite_destructor(const Fault& fault) {
  const EditPoint name = fault.note("' declared here");
  if (!name || !name.file->has_at(name.at - 2, {":", ":", "~"})) return false;
  for (std::size_t at = 0; at < name.file->size(); ++at) {
    if (name.file->has_inserted(at, "__device__")) return qualify(name, "__host__ __device__");
  }
  return false;
}

// A specialisation or an instantiation need not repeat the execution space of its template.
bool match_template(const Fault& fault) {
  const EditPoint name = fault.spelling();
  const EditPoint other = fault.note("target attributes do not match");
  return other && (qualify(name, "__device__") || qualify_both(name, other, "__host__ __device__"));
}

// nvcc ignores the execution space of what is defaulted, and runs no constructor for __shared__ or __constant__.
bool admit_trivial_callee(const Fault& fault) {
  const bool is_placed =
      fault.file.holds(fault.file.start_of_statement(fault.at), fault.at, {"__shared__", "__constant__"});
  bool is_changed = false;
  for (const Message& note : fault.error.notes) {
    if (!contains_one_of(note.text, {"not viable: call to __", "' declared here"})) continue;
    const EditPoint name = fault.amendments.find(note.spelling);
    if (!name) continue;
    const EditedFile& file = *name.file;
    const std::size_t end = file.next_outside_brackets(file.find(name.at, file.size(), {"("}), {";", "{", "="});
    const bool is_empty_constructor = starts_with(note.text, "candidate constructor") && file.has_at(end, {"{", "}"});
    if (file.has_at(end, {"=", "default"}) || (is_placed && is_empty_constructor)) {
      is_changed |= qualify(name, "__host__ __device__");
    }
  }
  return is_changed;
}

// A function may be __device__ only where __CUDA_ARCH__ is defined, because nvcc checks each call only in the pass that
// compiles it. So in the other pass the callee gets the caller's side too.
bool admit_callee(Amendments& amendments, const Diagnostic& error, bool is_device_pass) {
  const std::string callee = is_device_pass ? "__device__ function" : "__host__ function";
  const std::string caller = is_device_pass ? "__host__ function" : "__device__ function";
  const bool is_reference = starts_with(error.text, "reference to " + callee) && ends_with(error.text, "in " + caller);
  const std::string words = is_reference ? "' declared here" : "call to " + callee + " from " + caller;
  bool is_changed = false;
  for (const Message& note : error.notes) {
    const EditPoint name = ends_with(note.text, words) ? amendments.find(note.spelling) : EditPoint();
    if (!name) continue;
    const EditedFile& file = *name.file;
    if (!file.holds(file.start_of_statement(name.at), name.at, {"__device__"}) ||
        file.holds(0, name.at, {"__CUDA_ARCH__"})) {
      is_changed |= qualify(name, is_device_pass ? "HIPWRIGHT_ALSO_HOST" : "HIPWRIGHT_ALSO_DEVICE");
    }
  }
  return is_changed;
}

// This flag has the host pass drop such calls, whatever the callee. That does no harm in a device function. In a lambda
// it could change the captures, and in the device pass it would lose the kernels that a launch instantiates.
bool drop_calls_in_host_pass(Amendments& amendments, const std::vector<Diagnostic>& errors) {
  bool has_any = false;
  for (const Diagnostic& error : errors) {
    if (!error.note("call to __host__ function from __")) continue;
    if (!is_toolchain_file(error.location.file) && !amendments.is_device_code(error.location)) return false;
    has_any = true;
  }
  const bool may_be_cut_short = errors.size() >= 19;
  return has_any && ((may_be_cut_short && amendments.add_flag({"-ferror-limit=0", std::nullopt})) ||
                     amendments.add_flag({"-Xarch_host", "-fgpu-defer-diag"}));
}

// A device function may throw where __CUDA_ARCH__ is not defined. clang ignores that in an inline function of both
// sides.
bool ignore_in_host_pass(const Fault& fault) {
  const auto function = fault.file.function_around(fault.at);
  if (!function || !fault.amendments.is_device_code(fault.error.location)) return false;
  const std::size_t qualifier = fault.file.find(function->head, function->body, {"__device__"});
  return fault.file.insert(qualifier < function->body ? qualifier : function->head, "HIPWRIGHT_UNUSED_ON_HOST");
}

// A __host__ __device__ function may use what the host alone has, if no kernel reaches it. clang compiles it for the
// device anyway, unless it is inline.
bool compile_only_if_used(const Fault& fault) {
  const Message* caller = fault.error.note("called by '");
  const EditPoint call = caller ? fault.amendments.find(caller->location) : EditPoint{&fault.file, fault.at};
  const auto function = call ? call.file->function_around(call.at) : std::nullopt;
  if (!function || !contains(fault.error.text, "in __host__ __device__ function")) return false;
  const std::size_t qualifier = call.file->find(function->head, function->body, {"__host__"});
  if (qualifier < function->body) return call.file->insert(qualifier, "HIPWRIGHT_IF_USED");
  return !call.file->holds(function->head, function->body, {"__global__", "__device__"}) &&
         call.file->insert(function->head, "HIPWRIGHT_IF_USED");
}

// Declarations.

// nvcc runs no constructor and no destructor for a __shared__ variable, and neither does a union for its member.
bool leave_shared_uninitialised(const Fault& fault) {
  EditedFile& file = fault.file;
  const std::size_t name = fault.at;
  // The type may be defined in the declaration.
  const std::size_t start = file.start_of_statement(file[name - 1] == "}" ? file.partner(name - 1) : name);
  const std::size_t shared = file.find(start, name, {"__shared__"});
  const std::size_t end = file.next_outside_brackets(name, {";", "=", "(", "{"});
  const auto function = file.function_around(name);
  if (shared == name || file[end] != ";" || !function || !file.erase(shared, shared + 1)) return false;
  const std::string type = "hipwright_shared_" + std::to_string(name);
  std::string rest = "; }; __shared__ ::hipwright_cuda::uninitialised<" + type + "> " + type + "_;";
  for (std::size_t at = name; at < end; at = file.next_outside_brackets(at, {",", ";"}) + 1) {
    while (at < end && !is_name(file[at])) ++at;
    // It becomes a reference, which decltype would notice.
    for (std::size_t use = end; use < file.partner(function->body); ++use) {
      if (file.has_at(use, {"decltype", "(", file[at], ")"})) return false;
    }
    rest.append(" constexpr auto& ").append(file[at]).append(" = " + type + "_.value.").append(file[at]).append(";");
  }
  for (std::size_t at = start; at < name; ++at) {
    if (is_one_of(file[at], {"static", "__device__"}) && file.block_around(at) == file.block_around(name))
      file.erase(at, at + 1);
  }
  file.insert(start, "struct " + type + " {");
  return file.replace(end, rest);
}

bool drop_device_beside_shared(const Fault& fault) {
  EditedFile& file = fault.file;
  return file[fault.at] == "__device__" && (file[fault.at + 1] == "__shared__" || file[fault.at - 1] == "__shared__") &&
         file.erase(fault.at, fault.at + 1);
}

// For nvcc the qualified definition of a template may add an overload to its namespace.
bool define_in_namespace(const Fault& fault) {
  EditedFile& file = fault.file;
  const std::size_t start = file.start_of_statement(fault.at);
  const std::size_t body = file.next_outside_brackets(fault.at, {"{", ";"});
  if (fault.error.note("member declaration nearly matches") || !file.has_at(start, {"template", "<"}) ||
      file[start + 2] == ">" || file.partner(body) <= body || !file.holds(start, fault.at, {"__device__"})) {
    return false;
  }
  std::string opening;
  std::string closing = "}";
  std::size_t first = fault.at;
  for (; file.has_at(first - 2, {":", ":"}) && is_name(file[first - 3]); first -= 3) {
    opening.insert(0, "namespace " + std::string(file[first - 3]) + " { ");
    closing += " }";
  }
  return file.erase(first, fault.at) && file.insert(start, opening) && file.replace(file.partner(body), closing);
}

// After `using namespace cub`, a project's own name may meet one that hipCUB has and the project's CUB did not.
// With any CUB that compiles the source, the name is the project's.
bool prefer_own_name(const Fault& fault) {
  std::string own;
  bool has_cubs = false;
  for (const Message& note : fault.error.notes) {
    const std::string name = after(note.text, "candidate found by name lookup is '");
    if (name.empty()) continue;
    const bool is_cubs = is_toolchain_file(note.location.file) && starts_with_one_of(name, {"hipcub::", "cub::"});
    if (!is_cubs && (is_toolchain_file(note.location.file) || (!own.empty() && own != name))) return false;
    has_cubs |= is_cubs;
    if (!is_cubs) own = name;
  }
  const auto function = fault.file.function_around(fault.at);
  return function && has_cubs && !own.empty() &&
         fault.file.append(function->body, "using ::" + own.substr(0, own.size() - 1) + ";");
}

// Our functions are static, so they cannot be declared again. The declaration adds nothing.
bool rename_redeclaration(const Fault& fault) {
  const Message* ours = fault.error.note("previous de");
  EditedFile& file = fault.file;
  return ours && contains(ours->location.file, "/api/") && is_toolchain_file(ours->location.file) &&
         file[fault.at + 1] == "(" && file[file.partner(fault.at + 1) + 1] == ";" &&
         file.replace(fault.at, "hipwright_declared_" + std::string(file[fault.at]));
}

// For clang these must come before __device__. They only ask for warnings.
bool drop_attribute(const Fault& fault) {
  const auto [file, at] = fault.spelling();
  if (!file || !file->has_at(at, {"[", "["})) return false;
  const std::size_t end = file->partner(at) + 1;
  return is_one_of((*file)[at + 2], {"nodiscard", "maybe_unused", "deprecated", "noreturn"}) &&
         !file->holds(at, end, {","}) && file->erase(at, end);
}

// Statements and expressions.

// nvcc ignores the pragma where it is misplaced, repeated or not positive.
bool drop_unroll(const Fault& fault) {
  EditedFile& file = fault.file;
  std::size_t at = fault.at;
  if (!file.is_in_directive(at)) --at;
  while (file.is_in_directive(at) && file[at] != "#") --at;
  return file.has_at(at, {"#", "pragma", "unroll"}) && file.erase(at, file.end_of_line(at));
}

// nvcc preprocesses first, so a macro may give it `#pragma unroll`.
bool use_pragma_operator(const Fault& fault) {
  const auto [file, at] = fault.spelling();
  if (!file || !file->has_at(at, {"#", "pragma"})) return false;
  const std::size_t end = file->end_of_line(at);
  const std::string text(file->text_of(at + 2, end));
  return !contains_one_of(text, {"\"", "\\"}) && file->replace(at, "_Pragma(\"" + text + "\")") &&
         file->erase(at + 1, end);
}

bool mend_syntax(const Fault& fault) {
  const auto [file, at] = fault.spelling();
  if (!file) return false;
  if ((*file)[at] == "__noinline__") return file->replace(at, "__attribute__((noinline))");
  // The sizes of a launch may be bare braces.
  std::size_t before = at - 1;
  if ((*file)[at] != "{" || !is_one_of((*file)[before], {"<", ","})) return false;
  for (; before < at && (*file)[before] != ";"; before = std::min(before, file->partner(before)) - 1) {
    if (file->has_at(before - 2, {"<", "<", "<"})) return file->insert(at, "::dim3");
  }
  return false;
}

bool add_template_keyword(const Fault& fault) {
  const auto [file, at] = fault.spelling();
  if (!file) return false;
  const std::string name = after(fault.error.text, "template name '");
  const std::size_t found = file->find(at, file->end_of_line(at), {name.substr(0, name.find('\''))});
  return (*file)[found + 1] == "<" && file->insert(found, "template");
}

bool add_this(const Fault& fault) {
  const auto [file, at] = fault.spelling();
  return file && file->insert(at, "this->");
}

bool convert_built_in_variables(const Fault& fault) {
  EditedFile& file = fault.file;
  bool is_changed = false;
  const std::size_t end = file.find(fault.at, file.size(), {";"});
  for (std::size_t at = file.start_of_statement(fault.at); at < end; ++at) {
    const bool is_size = is_one_of(file[at], {"blockDim", "gridDim"});
    if ((is_size || is_one_of(file[at], {"threadIdx", "blockIdx"})) && !is_one_of(file[at + 1], {".", "="})) {
      is_changed |= file.replace(at, (is_size ? " ::dim3(" : " ::uint3(") + std::string(file[at]) + ")");
    }
  }
  return is_changed;
}

// As for GCC, a pointer to void counts in bytes.
bool count_in_bytes(const Fault& fault) {
  const auto [file, at] = fault.spelling();
  if (!file || !is_one_of((*file)[at], {"+", "-"})) return false;
  if ((*file)[at + 1] == "=") return file->insert(at + 2, "::hipwright_cuda::in_bytes() =");
  return file->insert(at, std::string((*file)[at]) + " ::hipwright_cuda::in_bytes()");
}

bool cast_through_integer(const Fault& fault) {
  EditedFile& file = fault.file;
  const std::size_t at = fault.at;
  // Another instantiation may cast something else.
  if (fault.error.note("in instantiation of") || !fault.amendments.is_device_code(fault.error.location)) return false;
  if (file[at] == "(") return file.insert(file.partner(at) + 1, "(__UINTPTR_TYPE__)");
  const std::size_t operand = file.find(at, file.size(), {"("});
  return file[at] == "reinterpret_cast" && file.replace(at, "static_cast") &&
         file.insert(operand, "((__UINTPTR_TYPE__)") && file.replace(file.partner(operand), "))");
}

// In device code a label of a switch may follow `T x = value;`. It may follow `T x; x = value;` anywhere.
bool assign_after_declaring(const Fault& fault) {
  bool is_changed = false;
  for (const Message& note : fault.error.notes) {
    const auto [file, at] = fault.amendments.find(note.location);
    if (file && note.text == "jump bypasses variable initialization" && (*file)[at + 1] == "=" &&
        (*file)[file->next_outside_brackets(at, {",", ";"})] == ";" && fault.amendments.is_device_code(note.location)) {
      is_changed |= file->insert(at + 1, "; ::hipwright_cuda::initialise(" + std::string((*file)[at]) + ")");
    }
  }
  return is_changed;
}

// GCC fills the rest of such an array with zeros.
bool clear_variable_array(const Fault& fault) {
  EditedFile& file = fault.file;
  // The error points at the size.
  const std::size_t at = file.partner(file.next_outside_brackets(fault.at, {})) - 1;
  if (file[at + 1] != "[" || !is_name(file[at])) return false;
  const std::size_t sign = file.next_outside_brackets(at, {"=", "{", ";"});
  const std::size_t brace = sign + (file[sign] == "=");
  const std::size_t end = file.partner(brace) + 1;
  const bool is_zero =
      end == brace + 2 || (end == brace + 3 && is_one_of(file[brace + 1], {"0", "0.0", "0.f", "0.0f"}));
  if (file[brace] != "{" || !is_zero || file[end] != ";") return false;
  const std::string name(file[at]);
  return file.erase(sign, end) &&
         file.insert(end, "; ::hipwright_cuda::clear(*" + name + ", " + name + ", sizeof " + name + ")");
}

// Code that is never used.

bool is_overlooked_if_unused(const Fault& fault, bool is_template) {
  const std::string& text = fault.error.text;
  if (contains_one_of(text, {"is unavailable: Hipwright", "reference to __global__ function"}) ||
      fault.error.note("call to __host__ function from") ||
      (starts_with(text, "reference to __host__ ") && !ends_with(text, "in __host__ __device__ function"))) {
    return true;
  }
  if (!is_template) return false;
  if (starts_with(text, "use of undeclared identifier")) {
    // nvcc may have one of these names, where we have not.
    return fault.file.has_at(fault.at + 1, {"<", "<", "<"}) || starts_with_one_of(after(text, "'"), {"__", "cuda"});
  }
  // nvcc looks into a class template only when it is instantiated.
  if (starts_with(text, "no member named")) return contains(after(text, "' in '"), "<");
  return contains_one_of(text, {"member access into incomplete type", "is a private member", "is a protected member",
                                "cannot use 'throw' in", "should not return a value"});
}

// The block gives way to a statement that is an error where the block is used. -fdelayed-template-parsing would do
// that for templates too, but it changes what their names mean.
bool leave_out_if_unused(const Fault& fault) {
  EditedFile& file = fault.file;
  const auto function = file.function_around(fault.at);
  if (!function || fault.error.note("in instantiation of") || !is_overlooked_if_unused(fault, function->is_template)) {
    return false;
  }
  fault.amendments.leaves_out_code = true;
  if (!function->is_template) {
    return !file.holds(function->head, function->body, {"auto", "__global__"}) &&
           file.leave_out(function->body, "::hipwright_cuda::left_out();");
  }
  // `if constexpr` may discard one branch of a template that is used.
  auto block = file.block_around(fault.at);
  while (block && *block != function->body && file[*block - 1] != "else" &&
         file[file.partner(*block - 1) - 1] != "constexpr") {
    block = file.block_around(*block);
  }
  return file.leave_out(block.value_or(function->body), "static_assert(false, \"\");");
}

bool restore_used_code(Amendments& amendments, const Diagnostic& error) {
  const Message* caller = nullptr;
  for (const Message& note : error.notes) {
    if (!caller && starts_with(note.text, "called by '")) caller = &note;
  }
  const EditPoint place = amendments.find(caller ? caller->location : error.location);
  return place && place.file->restore(place.at);
}

// nvcc warns of these.
bool demote_error(const Fault& fault) {
  const std::string& text = fault.error.text;
  const std::string name = after(text, " [-W");
  const bool is_refused_by_gcc = !contains(text, "chained comparison");
  return !name.empty() && !starts_with(name, "error") &&
         (!is_refused_by_gcc || fault.amendments.is_device_code(fault.error.location)) &&
         fault.amendments.add_flag({"-Wno-error=" + name.substr(0, name.find(']')), std::nullopt});
}

struct Remedy {
  std::string_view words;  // of the error
  bool (*apply)(const Fault&);
};

constexpr Remedy remedies[] = {
    {" cannot overload __", unite_declarations},
    {"does not match any declaration in", unite_declarations},
    {"does not match any declaration in namespace", define_in_namespace},
    {"reference to __host__ function '~", unite_destructor},
    {"no function template matches function template specialization", match_template},
    {"does not refer to a function template", match_template},
    {"no matching ", admit_trivial_callee},
    {"no viable overloaded '='", admit_trivial_callee},
    {"reference to __", admit_trivial_callee},
    {"reference to __host__ ", compile_only_if_used},
    {"initialization is not supported for __shared__", leave_shared_uninitialised},
    {"are not allowed on non-static local variables", drop_device_beside_shared},
    {"' is ambiguous", prefer_own_name},
    {"has a different language linkage", rename_redeclaration},
    {" cannot overload __", rename_redeclaration},
    {"an attribute list cannot appear here", drop_attribute},
    {"'#pragma unroll", drop_unroll},
    {"; must be positive", drop_unroll},
    {"; expected an integer type", drop_unroll},
    {"expected statement", drop_unroll},
    {"expected ", use_pragma_operator},
    {"expected ", mend_syntax},
    {"missing 'template' keyword prior to", add_template_keyword},
    {"explicit qualification required to use member", add_this},
    {"hipwright_cuda::built_in::", convert_built_in_variables},
    {"arithmetic on a pointer to void", count_in_bytes},
    {"arithmetic on pointers to void", count_in_bytes},
    {"cast from pointer to smaller type", cast_through_integer},
    {"cannot jump from switch statement", assign_after_declaring},
    {"variable-sized object may not be initialized", clear_variable_array},
    {"chained comparison", demote_error},
    {"does not allow incrementing expression of type bool", demote_error},
    {"should return a value", demote_error},
};

}  // namespace

bool clamp_constant_shifts(Amendments& amendments, const std::vector<Diagnostic>& diagnostics) {
  bool is_changed = false;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (!starts_with_one_of(diagnostic.text, {"shift count >= width of type", "shift count is negative"})) continue;
    const auto [file, at] = amendments.find(diagnostic.spelling);
    if (!file || !(file->has_at(at, {"<", "<"}) || file->has_at(at, {">", ">"})) || (*file)[at + 2] == "=") continue;
    is_changed |= file->insert(at, std::string(2, (*file)[at][0]) + " ::hipwright_cuda::whole_shift()");
  }
  return is_changed;
}

bool remedy(Amendments& amendments, const std::vector<Diagnostic>& errors, bool is_device_pass) {
  const auto apply = [&](const Remedy& remedy) {
    bool is_changed = false;
    for (const Diagnostic& error : errors) {
      if (!contains(error.text, remedy.words)) continue;
      const EditPoint place = amendments.find(error.location);
      if (place) is_changed |= remedy.apply({amendments, error, *place.file, place.at});
    }
    return is_changed;
  };
  bool is_changed = demote_warnings(amendments, errors);
  for (const Diagnostic& error : errors) is_changed |= restore_used_code(amendments, error);
  for (const Remedy& remedy : remedies) is_changed |= apply(remedy);
  // The rest waits until nothing else helps, because its errors may merely follow from others.
  if (is_changed) return true;
  if (!is_device_pass) {
    is_changed = apply({"cannot use 'throw' in __device__ function", ignore_in_host_pass});
    if (drop_calls_in_host_pass(amendments, errors)) return true;
  }
  for (const Diagnostic& error : errors) is_changed |= admit_callee(amendments, error, is_device_pass);
  return is_changed || apply({"", leave_out_if_unused});
}

}  // namespace hipwright
