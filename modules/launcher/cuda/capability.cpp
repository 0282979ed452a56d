#include "capability.hpp"

#include <cstdlib>
#include <set>

#include "../error.hpp"
#include "../files.hpp"
#include "../inputs.hpp"
#include "../llvm_ir.hpp"
#include "../passes.hpp"
#include "lost_code.hpp"
#include "source_text.hpp"

namespace hipwright {
namespace {

// Gives what the compiler prints for the first GPU, with another capability. It may print even if it fails, as it does
// where a later path includes <mma.h>.
Finished ask_with_capability(const Compiler& compiler, const Compile& compile, int capability, Choices options) {
  Flags flags = flags_of_pass(compile.flags, device_passes_in(compile.flags)[0]);
  append(flags, compile.source_flags);
  append(flags, parse_flags(words_of(options)));
  return compiler.ask(flags, {"-D_HIPWRIGHT_TRIED_ARCH=" + std::to_string(capability * 10), "-w", "-o", "-", "-x",
                              "hip", compile.source});
}

// The capabilities that the source is meant for, in order. nvcc's default is 7.5, and `native` could be any since.
std::set<int> intended_capabilities(const Words& definitions, int assumed) {
  std::set<int> named;
  for (const std::string& definition : definitions) {
    if (starts_with(definition, "_HIPWRIGHT_NAMED_GPU_")) named.insert(std::atoi(after(definition, "GPU_").c_str()));
  }
  if (named.empty() || named.erase(0) > 0) {
    // Beside `native` that is only what Hipwright itself has told the project.
    named.erase(assumed);
    named.insert({75, 80, 90, 120});
  }
  return named;
}

// The descriptions of the functions that kernels can reach, or other sources of relocatable code.
Words reachable_functions(std::string_view module, bool is_relocatable) {
  std::map<std::string_view, Global> unreached;
  std::vector<Global> reached;
  for (const Global& global : globals_in(module)) {
    const bool is_private = contains(global.head, " internal ") || contains(global.head, " linkonce");
    if (!global.is_function || contains(global.head, "amdgpu_kernel") || (is_relocatable && !is_private)) {
      reached.push_back(global);
    } else {
      unreached.emplace(global.name, global);
    }
  }
  std::set<std::string> numbers;
  for (std::size_t at = 0; at < reached.size(); ++at) {
    const Words words = split(after(reached[at].head, "!dbg "), " ");
    if (!words.empty()) numbers.insert(words[0]);
    for (const std::string_view name : names_in(reached[at].text)) {
      if (const auto node = unreached.extract(name)) reached.push_back(node.mapped());
    }
  }
  Words descriptions;
  for (const std::string& line : lines_of(module)) {
    if (numbers.count(line.substr(0, line.find(' '))) > 0) descriptions.push_back(line);
  }
  return descriptions;
}

// Most functions of a header are never used, and the device pass also reads host code. The compiler knows which count.
std::optional<Loss> first_loss_in_use(const Compiler& compiler, const Compile& compile, int assumed,
                                      const std::vector<Loss>& losses) {
  if (losses.empty()) return std::nullopt;
  const Finished module = ask_with_capability(
      compiler, compile, assumed, {"-S", "-emit-llvm", "-gline-tables-only", "-Xclang", "-disable-llvm-passes"});
  const Words reachable = reachable_functions(module.output, has_relocatable_code(compile.flags));
  for (const Loss& loss : losses) {
    if (loss.is_undefined || module.status.failed()) return loss;
    for (const std::string& description : reachable) {
      const std::string name = after(description, "name: \"");
      const std::size_t line = std::strtoul(after(description, " line: ").c_str(), nullptr, 10);
      if (starts_with_one_of(name, {loss.function->name, "operator()"}) && line >= loss.function->line &&
          line <= loss.function->last_line) {
        return loss;
      }
    }
  }
  return std::nullopt;
}

// The names of the kernels that do nothing once they are optimised, or of those that do something.
std::set<std::string> optimised_kernels(const Compiler& compiler, const Compile& compile, int capability,
                                        bool are_idle) {
  const Finished module = ask_with_capability(compiler, compile, capability, {"-S", "-emit-llvm", "-O1", "-g0"});
  std::set<std::string> names;
  for (const Global& global : globals_in(module.output)) {
    const std::string_view body = global.text.substr(global.head.size());
    const bool is_idle = !contains(body, "store ") && !contains(body, "call ") && !contains(body, "atomicrmw ") &&
                         !contains(body, "cmpxchg ");
    if (contains(global.head, "amdgpu_kernel") && is_idle == are_idle) names.emplace(global.name);
  }
  return names;
}

[[noreturn]] void refuse_loss(const std::string& what, int assumed, int intended) {
  const std::string reported = std::to_string(assumed);
  const std::string wanted = std::to_string(intended);
  throw Error(what + ", because __CUDA_ARCH__ is " + reported +
              "0 here, and nothing takes its place. nvcc compiles it " + "for sm_" + wanted +
              ". Configure with -DHIPWRIGHT_CUDA_CAPABILITY=" + wanted +
              " to compile it, or with -DHIPWRIGHT_CUDA_CAPABILITY=" + reported + " if the program does without it.");
}

}  // namespace

void require_no_lost_code(const Compiler& compiler, const Compile& compile, const Words& inputs) {
  const Words definitions = values_of(compile.flags, {"-D"});
  int assumed = 0;
  for (const std::string& definition : definitions) {
    if (starts_with(definition, "_HIPWRIGHT_ASSUMED_CAPABILITY=")) assumed = std::atoi(after(definition, "=").c_str());
  }
  const std::set<int> intended = intended_capabilities(definitions, assumed);
  // A project that names such an old GPU has seen to it.
  if (assumed == 0 || *intended.begin() <= assumed || device_passes_in(compile.flags).empty()) return;
  const auto tells_them_apart = [&](const std::string& path) {
    return !is_toolchain_file(path) && may_test_later_architecture(read_file(path).value_or(""), assumed * 10);
  };
  if (!tells_them_apart(compile.source) && std::none_of(inputs.begin(), inputs.end(), tells_them_apart)) return;

  const Preprocessed older(ask_with_capability(compiler, compile, assumed, {"-E"}).output);
  const bool has_idle_kernel = std::any_of(older.functions().begin(), older.functions().end(), [&](const auto& entry) {
    return entry.second.is_kernel && !older.has_effect(entry.second);
  });
  for (const int capability : intended) {
    // What the oldest of them lacks too is optional, unless it is all that a kernel does.
    const bool is_oldest = capability == *intended.begin();
    if (!is_oldest && !has_idle_kernel) return;
    const Preprocessed later(ask_with_capability(compiler, compile, capability, {"-E"}).output);
    std::vector<Loss> losses = is_oldest ? lost_statements(older, later) : std::vector<Loss>();
    append(losses, emptied_kernels(older, later));
    if (const auto loss = first_loss_in_use(compiler, compile, assumed, losses)) {
      refuse_loss(absolute_path(std::string(loss->function->file)) + ":" + std::to_string(loss->line) +
                      ": error: " + std::string(loss->function->name) + "() would lose its work",
                  assumed, capability);
    }
    // The test may also stand in C++, as in `if (__CUDA_ARCH__ >= 700)` or `if (has_tensor_cores)`.
    if (!is_oldest || !older.has_other_constants_than(later)) continue;
    const auto idle = optimised_kernels(compiler, compile, assumed, true);
    if (idle.empty()) continue;
    for (const std::string& name : optimised_kernels(compiler, compile, *intended.rbegin(), false)) {
      if (idle.count(name) > 0) {
        refuse_loss(compile.source + ": error: the kernel " + name + " would lose its work", assumed,
                    *intended.rbegin());
      }
    }
  }
}

}  // namespace hipwright
