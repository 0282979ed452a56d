"""The translation of nvcc's flags and of its launch syntax. These need no compiler."""

import pytest

from support.cuda import run_script
from support.process import CMAKE, run

pytestmark = pytest.mark.smoke


def call(folder, module, function, *arguments):
    quoted = " ".join(f"[==[{argument}]==]" for argument in arguments)
    result = run_script(folder, module, f'{function}(out {quoted})\nfile(WRITE out.txt "${{out}}")')
    assert result.status == 0, result.stderr
    return (folder / "out.txt").read_text()


@pytest.mark.parametrize(
    ("typed", "translated"),
    [
        ("--use_fast_math -use_fast_math", "@use_fast_math=true @use_fast_math=true"),
        ("--ftz=true -ftz=FALSE --ftz true -ftz false", "@ftz=true @ftz=false @ftz=true @ftz=false"),
        ("-rdc=true -dw --device-debug --generate-line-info", "@rdc=true @rdc=false @G=true @lineinfo=true"),
        ("-code sm_80 -Xptxas -v -t4 --threads 0 -lcublas,cufft -O3", "-O3"),
        ("-arch native -gencode=code=sm_86,arch=compute_80", "-D_HIPWRIGHT_NAMED_GPU_any -D_HIPWRIGHT_NAMED_GPU_80"),
        ("-DA=1,B -DC=1,2 -Xcompiler -Wl,-z,now -dlto", "-DA=1 -DB -DC=1,2 @rdc=true"),
        ('-Xcompiler "-Wall -fPIC" -Xcompiler=-Wextra,-pthread', "-Wall -fPIC -Wextra -pthread"),
        ("-Xcompiler -ffast-math -Ofast", "-Xarch_host -ffast-math -Xarch_host -Ofast"),
        ("-Xcompiler=-fsanitize=address,undefined,-g", "-fsanitize=address,undefined -g"),
        ("-Werror all-warnings -Werror=reorder -Werror -Wshadow", "-Werror -Wshadow"),
        ("--std c++17 -std=c++20 --define-macro A,B=2 --optimize 2", "-std=c++17 -std=c++20 -DA -DB=2 -O2"),
        ("--default-stream per-thread", "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"),
        ('-DTEXT="a; -G [b" -I "/a b" -isystem "/c d" -D X', '-DTEXT="a; -G [b" -I "/a b" -isystem "/c d" -D X'),
        ("-Xarch_device -ffast-math -mllvm -v", "-Xarch_device -ffast-math -mllvm -v"),
    ],
)
def test_a_command_line(tmp_path, typed, translated):
    result = call(tmp_path, "cuda/decide/Translate", "_hipwright_translate_command_line", typed, "the test", "")
    assert result == translated.replace("@", "-D_HIPWRIGHT_NVCC_")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("-ftz", "-ftz in the test has no value"),
        ("--default-stream=mine", "'mine'"),
        ("-Xcompiler=-g,-fsingle-precision-constant", "clang would ignore it"),
        ("--ptx", "--ptx in the test cannot be used here"),
    ],
)
def test_a_bad_flag_is_named(tmp_path, typed, message):
    result = run_script(
        tmp_path, "cuda/decide/Translate", f'_hipwright_translate_command_line(out {typed} "the test" "")'
    )
    assert result.status != 0 and message in result.text


def test_msvcs_flags_become_clangs_on_windows(tmp_path):
    def translate(typed):
        line = f'_hipwright_translate_command_line(out [[{typed}]] "the test" "")'
        return run_script(tmp_path, "cuda/decide/Translate", f'set(WIN32 1)\n{line}\nmessage("<${{out}}>")')

    typed = '-Xcompiler=/bigobj,-MD,/wd4244 -Xcompiler "/W4 /EHsc /DA=1" -Xcompiler=-Zc:preprocessor,/fp:fast,-Wshadow'
    assert "<-fms-runtime-lib=dll -Wall -Wextra -DA=1 -Xarch_host -ffast-math -Wshadow>" in translate(typed).text
    assert "/Zp1 in the test cannot be used here. It is for MSVC" in translate("-Xcompiler=/Zp1").text


# Each option, and what a CUDA source and a C++ source then get in a Debug build.
OPTIONS = [
    ("$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler;-Wall;--extended-lambda>", "-Wall;-D__CUDACC_EXTENDED_LAMBDA__", ""),
    ("$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-Xcompiler -Wall -rdc true>", "-Wall;@rdc=true", ""),
    ("$<IF:$<CONFIG:Debug>,-G,-lineinfo>;-DA=1", "@G=true;-DA=1", "-G;-DA=1"),
    ("$<$<COMPILE_LANGUAGE:CUDA>:$<$<CONFIG:Release>:-ftz=true>;-Xcompiler;$<$<CONFIG:Debug>:-Og>>", "-Og", ""),
    ("$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=$<JOIN:-Wall;$<$<CONFIG:Debug>:-g>;-w,$<COMMA>>>", "-Wall;-g;-w", ""),
    ("$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-Xcompiler $<JOIN:-Wall;-w,$<COMMA>> -G>", "-Wall;-w;@G=true", ""),
    ("$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler;$<JOIN:-Wall;-w,,>>", "-Wall;-w", ""),
    (
        "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall$<$<CONFIG:Debug>:,-g>$<$<CONFIG:Release>:,-w>>",
        "SHELL:-Wall -g",
        "",
    ),
    ("$<$<COMPILE_LANGUAGE:CUDA>:$<$<CONFIG:Debug>:-Xcompiler=-w,-g>>", "SHELL:-w -g", ""),
    ("$<$<COMPILE_LANGUAGE:CUDA>:-ftz=$<IF:$<CONFIG:Debug>,false,true>>", "@ftz=false", ""),
    (
        "-ffast-math;$<$<COMPILE_LANGUAGE:CXX>:-fno-gnu-unique>",
        "SHELL:-Xarch_host -ffast-math",
        "-ffast-math;-fno-gnu-unique",
    ),
    ("$<BUILD_INTERFACE:-G>;$<INSTALL_INTERFACE:-lineinfo>", "@G=true", "-G"),
    ("$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=$<LOWER_CASE:-WX>;-maxrregcount=$<LOWER_CASE:32>>", "-wx", ""),
    ("-DLESS=a>b;-DPAIR=a,b;-G", "-DLESS=a>b;SHELL:-DPAIR=a -Db;@G=true", "-DLESS=a>b;-DPAIR=a,b;-G"),
]


def test_options_with_generator_expressions(tmp_path):
    """CMake evaluates the results. A stand-in for the test of the language spares it two compilers."""
    lines = ["cmake_minimum_required(VERSION 3.24)", "project(p NONE)"]
    for number, (option, _, _) in enumerate(OPTIONS):
        text = call(tmp_path, "cuda/decide/Translate", "_hipwright_translate_options", option, "the test", "")
        for language in ("CUDA", "CXX"):
            chosen = text.replace("$<COMPILE_LANGUAGE:", f"$<STREQUAL:{language},").replace("INSTALL_INTERFACE:", "0:")
            lines.append(f"file(GENERATE OUTPUT {number}.{language} CONTENT [==[{chosen}]==])")
    (tmp_path / "CMakeLists.txt").write_text("\n".join(lines))
    run(CMAKE, "-GNinja", "-S", tmp_path, "-B", tmp_path / "build", "-DCMAKE_BUILD_TYPE=Debug")
    for number, (option, *expected) in enumerate(OPTIONS):
        for language, flags in zip(("CUDA", "CXX"), expected, strict=True):
            items = (tmp_path / "build" / f"{number}.{language}").read_text().split(";")
            assert ";".join(filter(None, items)) == flags.replace("@", "-D_HIPWRIGHT_NVCC_"), (option, language)


def test_options_without_nvccs_flags_stay_as_they_are(tmp_path):
    options = "-Wall;SHELL:-include a.h;$<$<CONFIG:Debug>:-O0;-g>;$<BUILD_INTERFACE:-DA>"
    assert call(tmp_path, "cuda/decide/Translate", "_hipwright_translate_options", options, "the test", "") == options


def test_a_sources_options_are_not_grouped(tmp_path):
    """CMake would hand SHELL: to the compiler."""
    arguments = ("-DA=1,B=2;-Xcompiler=-w,-g", "the test", "", "source")
    text = call(tmp_path, "cuda/decide/Translate", "_hipwright_translate_options", *arguments)
    assert text.startswith("$<$<COMPILE_LANGUAGE:CUDA>:-DA=1;-DB=2>;$<$<COMPILE_LANGUAGE:CUDA>:-w;-g>")
