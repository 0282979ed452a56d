// Unit tests of the launcher's parts. They run in an empty folder, and need no compiler.
#include <csignal>
#include <iostream>

#include "all.cpp"  // NOLINT(bugprone-suspicious-include)

namespace hipwright {
namespace {

int checks = 0;
int failures = 0;

std::ostream& operator<<(std::ostream& stream, const Words& words) { return stream << "[" << join(words, "|") << "]"; }

template <class Actual, class Expected = Actual>
void expect(const Actual& actual, const Expected& expected, int line = __builtin_LINE()) {
  ++checks;
  if (actual == static_cast<Actual>(expected)) return;
  ++failures;
  std::cerr << "line " << line << ": got " << actual << ", expected " << static_cast<Actual>(expected) << "\n";
}

template <class Function>
void expect_error(std::string_view part, Function function, int line = __builtin_LINE()) {
  std::string message = "no error";
  try {
    function();
  } catch (const Error& error) {
    message = error.what();
  }
  expect(contains(message, part) ? std::string(part) : message, std::string(part), line);
}

Words words(std::string_view line) { return split(line, " "); }
Flags flags(std::string_view line) { return parse_flags(words(line)); }

// The parts of a compile in one line, or "other" for another language.
std::string parts(std::string_view line, std::size_t position = 0, bool is_hipcc = false) {
  const auto compile = parse_compile(words(line), position, is_hipcc);
  if (!compile) return "other";
  const std::string flag_text = join(to_words(compile->flags), " ");
  return join({join(compile->program, " "), flag_text, compile->source, compile->object, compile->depfile}, "; ");
}

void test_commands() {
  expect(parts("cc -O2 -MD -MT o -MF d -o o -x hip -c s"), "cc; -O2; s; o; d");
  expect(parts("cc -xhip -c s -oo -MFd -O2 -MMD"), "cc; -O2; s; o; d");
  expect(parts("cc --language=hip --output o --write-dependencies s"), "cc; ; s; o; o.d");
  expect(parts("cc -o o -c s.hip"), "cc; ; s.hip; o; ");
  expect(parts("nice -n 5 ccache cc -x hip -o o -c s", 3), "nice -n 5 ccache cc; ; s; o; ");
  expect(parts("cc -iquote TIMEOUT -Xclang -o -L lib -x hip -o o s"), "cc; -iquote TIMEOUT -Xclang -o -L lib; s; o; ");
  expect(parts("cc --unknown value libm.a -x hip -o o -c s"), "cc; --unknown value libm.a; s; o; ");
  expect(parts("cc -x c++ -x hip -o o -c s -x c"), "cc; ; s; o; ");
  expect(parts("cc -x hip -x c++ -o o -c s.hip"), "other");
  expect(parts("cc -o o -c s.cpp"), "other");
  expect(parts("cc -o o -c s.cpp", 0, true), "cc; ; s.cpp; o; ");
  create_file("first.hip");
  expect(parts("cc first.hip -c -o o"), "cc; ; first.hip; o; ");
  expect_error("which argument is its source", [] { parts("cc -x hip a b -o o"); });
  expect_error("names no object", [] { parts("cc -x hip -c s"); });

  const auto redirected = [](std::string_view line) { return with_depfile(*parse_compile(words(line), 0, true), "t"); };
  expect(redirected("cc -MD -MF d -o o -c s"), words("-MD -MF t -o o -c s"));
  expect(redirected("cc -o o -c -- s"), words("-o o -c -MD -MF t -- s"));
}

// The flags after the launcher's changes. The arguments must have the same.
std::string adjusted(const std::string& line, std::string_view options = "--safe-debug") {
  Compile compile = parse_compile(words("cc " + line + " -o o -c s"), 0, true).value_or(Compile());
  const Options parsed = parse_options("launcher", words("--compiler=cc " + std::string(options)))[0];
  const Words marks = adjust_device_flags(compile, parsed);
  const bool is_optimised = !device_level_in(compile.flags, parsed.has_cmake_level).empty();
  append_flags(compile, flags_for_debugging(compile.flags, parsed, marks, is_optimised));
  const std::string text = join(to_words(compile.flags), " ");
  expect(expand_response_files(compile.arguments), words(text + " -o o -c s"));
  return text;
}

void test_device_flags() {
  const std::string lifted = " -Xarch_device --optimize=1";
  for (const std::string line : {"-O2 -O0", "-Xarch_host -O2", "-Xlinker -O2", "-D -O2", "-ObjC"}) {
    expect(adjusted(line), line + lifted);
  }
  for (const std::string line : {"-O0 -Os", "-g -O", "-Ofast", "-Xarch_gfx906 -O2", "-Xarch_device --optimize=2"}) {
    expect(adjusted(line), line);
  }
  expect(adjusted("-g -O", "--safe-debug --cmake-level"), "-g -O" + lifted);
  expect(adjusted("-g -O -g -O", "--safe-debug --cmake-level"), "-g -O -g -O");

  const std::string full = "-Xarch_device --optimize=0 -mllvm -amdgpu-function-calls=false";
  expect(adjusted("-D_HIPWRIGHT_MARK_DEBUG_FULL -g3", "--marks"), "-g3 " + full);
  expect(adjusted("-D_HIPWRIGHT_MARK_DEBUG_FULL -D_HIPWRIGHT_MARK_LINE_INFO", "--marks"), full + " -Xarch_device -g");
  expect(adjusted("-D_HIPWRIGHT_MARK_LINE_INFO -O2 -g -g0"), "-O2 -g -g0 -Xarch_device -gline-tables-only");
  expect(adjusted("-D_HIPWRIGHT_MARK_LINE_INFO -O2 -gdwarf-4 -gz"), "-O2 -gdwarf-4 -gz");

  write_file("host.rsp", "-fcf-protection=full -Xarch_device -fsplit-stack");
  expect(adjusted("@host.rsp", "--host-only"), "-Xarch_host -fcf-protection=full -Xarch_device -fsplit-stack");
  expect(adjusted("-Xarch_host --coverage", "--host-only"), "-Xarch_host --coverage");
  expect(adjusted("--coverage", "--marks"), "--coverage");
  expect(adjusted("-ftrapv -ftrapv-handler f", "--host-only"), "-Xarch_host -ftrapv -ftrapv-handler f");

  const std::string named = "-D_HIPWRIGHT_MARK_MATH=-fapprox-func/-ffp-contract=off ";
  expect(adjusted("-ffast-math", "--marks"), "-ffast-math");
  expect(adjusted(named + "-Xarch_device -ffast-math -Xarch_device -fapprox-func -ffp-contract=on", "--marks"),
         "-Xarch_device -fapprox-func -ffp-contract=on -Xarch_device -ffp-contract=off");
  expect(adjusted(named + "-Ofast"), "-Xarch_device --optimize=3 -Xarch_host -Ofast");
  write_file("fast.cfg", "# -munsafe-fp-atomics\n-ffast-math");
  expect_error("-ffast-math in the file of --config would defeat", [&] { adjusted(named + "--config fast.cfg"); });

  const std::string safe = "-fatomic-fine-grained-memory -fatomic-remote-memory -include h ";
  for (const std::string line : {"--config fast.cfg", "-munsafe-fp-atomics -mno-unsafe-fp-atomics"}) {
    expect(adjusted(line, "--atomics=h"), safe + line);
  }
}

void test_finding_the_compiler() {
  create_file("bin/cc");
  expect(find_compiler(words("env A=1 bin/../bin/cc -c"), "bin/cc").value_or(9), 2);
  expect(find_compiler(words("ccache cc -c"), "bin/cc").value_or(9), 1);
  expect(find_compiler(words("other/cc -c"), "bin/cc").has_value(), false);
}

void test_quoting() {
  expect(split_arguments("a\\ b 'c \"d' \"e\\\"\"f\r\n\"\" g\\", Quoting::posix), {"a b", "c \"d", "e\"f", "g\\"});
  expect(split_arguments(R"(C:\a\ "b c\\" d\"e "" "f""g" 'h)", Quoting::windows),
         {"C:\\a\\", "b c\\", "d\"e", "", "f\"g", "'h"});
  expect(quote_arguments({"C:\\a b\\", "x\\y", ""}, Quoting::windows), R"("C:\a b\\" x\y "")");
}

void test_response_files() {
  write_file("outer.rsp", "\xEF\xBB\xBF-DA @inner.rsp @missing");
  write_file("inner.rsp", std::string_view("\xFF\xFE-\0D\0\x4E\x67", 8));
  expect(expand_response_files(words("-c @outer.rsp")), words("-c -DA -D李 @missing"));
  write_file("windows.rsp", "-IC:\\include");
  expect(expand_response_files(words("@windows.rsp --rsp-quoting=windows"))[0], "-IC:\\include");
  write_file("loop.rsp", "@loop.rsp");
  expect_error("includes itself", [] { expand_response_files({"@loop.rsp"}); });
}

void test_passes() {
  const Flags some =
      flags("--offload-arch=gfx906,gfx90a:xnack+:sramecc- --no-offload-arch=gfx906 --cuda-gpu-arch=gfx1100");
  expect(architectures_in(some), words("gfx90a:sramecc-:xnack+ gfx1100"));
  expect(architectures_in(flags("--offload-arch=gfx906 --no-offload-arch=all")), {});
  expect(
      to_words(flags_of_pass(flags("-Xarch_gfx906 -DA -Xarch_gfx1100 -DB --offload-arch=gfx906"), "gfx1100")),
      words("-Xarch_gfx1100 -DB -Qunused-arguments --cuda-device-only --offload-arch=gfx1100 --no-gpu-bundle-output"));
  expect(has_device_passes(flags("--cuda-host-only")), false);
  expect(has_device_passes(flags("--cuda-host-only --offload-host-device")), true);
  expect(flag_that_chooses_output(flags("-Xclang -S -save-temps=obj")), "-save-temps=obj");
}

void test_depfiles() {
  const Rule rule = parse_depfile("a b.o: k.hip one\\ gpu\\ \\#$$.h \\\r\n  C:\\José\\x.h\r\nk.hip:\r\n");
  expect(rule.target, "a b.o");
  expect(rule.inputs, {"k.hip", "one gpu #$.h", "C:\\José\\x.h"});
  expect(format_depfile({"a b.o", {"x", "y z", "x"}}), "a\\ b.o: \\\n  x \\\n  y\\ z\n");

  std::string output = "bannermark: s a \\\n b\n\na:\n\nb:\nkept:\n\nmark2: c\nend";
  const auto rules = take_printed_rules(output, "mark");
  expect(rules.size(), 2);
  expect(rules.at(0).inputs, words("s a b"));
  expect(output, "bannerkept:\n\nend");

  create_file("lib a.a");
  expect(existing_link_inputs("app: \\\n  lib a.a \\\n  /tmp/gone.o\n\nlib a.a:\n").inputs, {"lib a.a"});
  expect(existing_link_inputs("app: gone.o lib\\ a.a\n").inputs, {"lib a.a"});
}

void test_stale_objects() {
  create_file("kept.h");
  for (const std::string name : {"kept", "lost"}) {
    create_file(name + ".o");
    record_inputs("depfiles", {name + ".o", {name + ".h"}});
  }
  remove_stale_objects("depfiles");
  expect(is_file("kept.o"), true);
  expect(is_file("lost.o"), false);
}

void test_lexer() {
  const Tokens tokens = lex("a/*b*/1'0.f R\"x(\")x\" '\\'' // c \\\n d\n\"e\\\"\"<");
  expect(Words(tokens.begin(), tokens.end()), {"a", "1'0.f", "R\"x(\")x\"", "'\\''", "\"e\\\"\"", "<"});
  expect(namespaces_in("namespace a { struct s {}; inline namespace b __attribute__((x)) {} } using namespace a;"),
         {"", "namespace a { ", "namespace a { inline namespace b { "});
}

void test_header_text() {
  const auto has_obstacle = [](const std::string& text) { return !obstacle_in_preprocessed(text).empty(); };
  expect(has_obstacle("extern \"C\" { namespace n { static struct alignas(8) { int a; } s; } }"), true);
  expect(has_obstacle("enum : int { a } e;"), true);
  expect(has_obstacle("typedef struct { int a; } t; enum { b }; struct s { union { int c; } u; } v; int f() {} int g;"),
         false);
  expect(has_obstacle("namespace n { int f() {} } inline const struct { operator int() {} } warpSize{};"), false);
  expect(has_obstacle("namespace n { const struct {} warpSize{}; }"), true);
  expect(has_obstacle("const struct {} warpSize{}; const struct {} warpSizes{};"), true);
  expect(has_obstacle("struct ::timespec f() { return {}; } int g;"), false);
  Words pushed;
  expect(obstacle_in_file("#pragma push_macro( \"A\" )\n_Pragma(\"push_macro(\\\"B\\\")\") // push_macro", pushed), "");
  expect(pushed, words("A B"));
  expect(obstacle_in_file("#define PUSH(x) PRAGMA(push_macro(#x))", pushed), "pushes a macro whose name is computed");
}

void test_cuda_text() {
  expect(join_launch_brackets("k << <g, b >> > (x);"), "k <<< g, b >>>  (x);");
  expect(join_launch_brackets("k<T> << < n >> 1, f<A<B>>(m),\n 0 >> >\n(x); j<<<1, 1>> >();"),
         "k<T> <<<  n >> 1, f<A<B>>(m),\n 0 >>> \n(x); j<<<1, 1>>> ();");
  expect(join_launch_brackets("k < << 1, /* ; */ 1 > >> (x);"), "k <<<  1, /* ; */ 1 >>>  (x);");
  expect(join_launch_brackets("k << <1, n<A<B> > >> > (x);"), "k <<< 1, n<A<B> > >>>  (x);");
  expect(join_launch_brackets("#define ON(n) << <1, n >> >\n"), "#define ON(n) <<< 1, n >>> \n");
  expect(join_launch_brackets("k << <1, 1 >>\n    > (x);"), "k <<< 1, 1   \n>>>   (x);");
  for (const std::string unchanged : {"friend S& operator<< <A<B<C>> >(S&);", "puts(\"k << <1, 1 >> > (x)\");",
                                      "s = R\"(\nk << <1, 1 >> > (x))\";", "x; // k << <1, 1 >> > (x)"}) {
    expect(join_launch_brackets(unchanged), unchanged);
  }
  expect(may_test_later_architecture("#if __CUDA_ARCH__ >= 600\n#elif (800) <= __CUDA_ARCH__", 700), true);
  expect(may_test_later_architecture("#if __CUDA_ARCH__ < AMPERE", 700), true);
  expect(may_test_later_architecture("// __CUDA_ARCH__ > 800\n#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ > 500", 700),
         false);
}

void test_keys() {
  const auto key = [](std::string_view job, const std::string& path, const std::string& rest) {
    return Key({words("sh -cc1 " + std::string(job))})
        .of_module("source_filename = 0\nsource_filename = " + path + "\ntarget datalayout = 1\n" + rest);
  };
  const std::string code = "call asm, !srcloc !1, !align !0\n!0 = !{i64 8}\n!1 = !{i64 100}\n";
  const std::string first = key("-O3", "a", code);
  expect(key("-O3 -D A -Ib -fdebug-compilation-dir=c", "b", code), first);
  expect(key("-O3", "a", "call asm, !srcloc !1, !align !0\r\n!0 = !{i64 8}\r\n!1 = !{i64 200}\r\n"), first);
  expect(key("-O3", "a", "call asm, !srcloc !1, !align !0\n!0 = !{i64 4}\n!1 = !{i64 100}\n") == first, false);
  expect(key("-O3 -fnew-option", "a", code) == first, false);
  expect(key("-fsanitize=address", "a", code) == key("-fsanitize=address", "b", code), false);

  const std::string flags = "\n!1 = !{i32 1, !\"ThinLTO\", i32 0}\n!2 = !{i32 1, !\"EnableSplitLTOUnit\", i32 1}";
  expect(key("-flto=full", "a", "c\"!7\", !3\n!flags = !{!0, !1, !2}\n!0 = x" + flags + "\n!3 = y\n"),
         key("-flto=full", "a", "c\"!7\", !1\n!flags = !{!0}\n!0 = x\n!1 = y\n"));
}

std::string any_line(const std::string& /*path*/, long /*line*/) { return ""; }

void test_messages() {
  const auto shown_again = [](const std::string& stored, const std::string& source,
                              const std::string& input = "m.hip") {
    write_file("m.hip", "same\nkernel\nsame\n");
    const auto messages = back_end_messages("front\n" + stored, "front\n1 warning generated.\n", any_line);
    write_file("m.hip", source);
    return messages ? all_messages("", *messages, {input}, any_line, false).value_or("changed") : "not stored";
  };
  const std::string moved = "\n\n\n\n\n\n\n\nsame\nkernel\n\nsame\n";
  expect(shown_again("\33[1mm.hip:2:1: \33[0mwarning: w\n    2 | kernel\n2 warnings generated.\n", moved),
         "m.hip:10:1: warning: w\n   10 | kernel\n1 warning generated.\n");
  expect(shown_again("In file included from m.hip:1:\nm.hip(3,1): note: n\n", moved),
         "In file included from m.hip:9:\nm.hip(12,1): note: n\n");
  expect(shown_again("<inline asm>:1:2: note: n\n    1 | nop\n", moved), "<inline asm>:1:2: note: n\n    1 | nop\n");
  expect(shown_again("m.hip:2:1: warning: w\n", "same\nKernel\nsame\n"), "changed");
  expect(shown_again("m.hip:3:1: warning: w\n", "same\nsame\nkernel\nsame\n"), "changed");
  expect(shown_again("m.hip:2:1: warning: w\n", moved, "other/m.hip"), "changed");
  expect(shown_again("generated.y:2:1: warning: w\n", moved), "not stored");
}

void test_programs() {
  const auto shell = [](const std::string& script) {
    return run_program({"sh", "-c", script}, {true, true}, {"A=b c"});
  };
  const Finished finished = shell("printf \"$A\"; head -c 300000 /dev/zero >&2; exit 7");
  expect(finished.output, "b c");
  expect(finished.errors.size(), 300000);
  expect(finished.status.code, 7);
  expect(shell("kill -KILL $$").status.signal, SIGKILL);
  expect(run_program({"no-such-program"}, {true, true}, {}).status.code, 127);

  const Watcher stop = [](const std::string& errors) {
    if (ends_with(errors, "\n")) throw Error("the child is " + errors);
  };
  try {
    run_program({"sh", "-c", "sleep 100 & echo $! >&2; wait"}, {true, true}, {}, stop);
  } catch (const Error& error) {
    expect(kill(std::stoi(after(error.what(), "is ")), 0), -1);
  }

  const FileLock first("lock", true);
  expect(FileLock("lock", false).is_held(), false);
}

}  // namespace
}  // namespace hipwright

int main() {
  using namespace hipwright;
  tie_children_to_build();
  for (const auto test : {test_commands, test_device_flags, test_finding_the_compiler, test_quoting,
                          test_response_files, test_passes, test_depfiles, test_stale_objects, test_lexer,
                          test_header_text, test_cuda_text, test_keys, test_messages, test_programs}) {
    test();
  }
  std::cout << checks - failures << " of " << checks << " checks passed\n";
  return failures == 0 ? 0 : 1;
}
