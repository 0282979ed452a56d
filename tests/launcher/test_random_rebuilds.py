"""Seeded histories of a project. After each change, its program must match a clean build by plain CMake.

HIPWRIGHT_REBUILD_SEEDS=<n> runs that many histories for each mix of settings, generator and cache.
"""

import itertools
import os
import random
import re
import shutil
import signal
import time

import pytest

from support.builds import GENERATORS, caches, compiler_cache, does_nothing, edit
from support.kernels import PRELUDE
from support.layouts import script, write
from support.process import CMAKE, run, start
from support.project import Project

SETTINGS = {
    "default": (),
    "precompiled": ("PRECOMPILE_HEADERS",),
    "split": ("SPLIT_ARCHITECTURES",),
    "both": ("PRECOMPILE_HEADERS", "SPLIT_ARCHITECTURES"),
    "reuse": ("REUSE_KERNELS",),
    "all": ("PRECOMPILE_HEADERS", "SPLIT_ARCHITECTURES", "REUSE_KERNELS"),
}
CACHES = ("none", *caches(), "script")
GPUS = ("gfx906", "gfx90a", "gfx1030")
SOURCES = ("a.hip", "b.hip")
HEADERS = ("shared.hpp", "device.hpp", "one_gpu.hpp", "host.hpp")

TARGETS = """
add_compile_options("$<$<COMPILE_LANGUAGE:HIP>:-nogpuinc;-nogpulib;SHELL:-include ${CMAKE_SOURCE_DIR}/forced.hpp>")
add_compile_options("$<$<COMPILE_LANGUAGE:HIP>:SHELL:-Xarch_device -DDEVICE_FLAG=${DEVICE_FLAG};-DFLAG=${FLAG}>")
include_directories(first second)
add_library(kernels b.hip fallback.cpp)
add_executable(app a.hip main.cpp)
target_link_libraries(app kernels)
"""
FORCED = f"""{PRELUDE}
#include <shared.hpp>
#if __has_include(<optional/extra.hpp>)
#define EXTRA with
#endif
#define QUOTE(...) #__VA_ARGS__
#define TAG(...) "TAG<" QUOTE(__VA_ARGS__) ">"
"""
SOURCE = """
#if defined(__gfx90a__)
#include <one_gpu.hpp>
#elif defined(__HIP_DEVICE_COMPILE__)
#include <device.hpp>
#else
#include <host.hpp>
#endif
#define FACTS TAG({name} {value} SHARED_HPP DEVICE_HPP ONE_GPU_HPP HOST_HPP EXTRA FLAG DEVICE_FLAG COMPILER)
#ifdef __HIP_DEVICE_COMPILE__
__attribute__((used, device)) static const char device_facts[] = FACTS;
#endif
KERNEL kernel_{name}(int* v) {{ *v = {value}; }}
volatile int seed_{name} = {value};
int value_{name} = seed_{name};
const char* facts_{name}() {{ return FACTS; }}
"""
# Its output depends on the order of the objects in the link and in the archive.
MAIN = """
#include <cstdio>
extern int value_a;
const char *facts_a(), *facts_b();
int copy = value_a;
int main() { std::printf("%d %s %s", copy, facts_a(), facts_b()); }
"""
# The program runs without HIP's runtime, and so without a GPU.
RUNTIME = """
__attribute__((weak)) const char* facts_b() { return "fallback"; }
extern "C" {
void __hipRegisterFatBinary() {}
void __hipUnregisterFatBinary() {}
void __hipRegisterFunction() {}
void __hipPopCallConfiguration() {}
void hipLaunchKernel() {}
}
"""


class History:
    def __init__(self, folder, sdk, settings, has_cache, seed):
        self.has_cache = has_cache
        self.random = random.Random(seed)
        self.numbers = itertools.count(100)
        self.sdk = sdk
        self.project = Project(folder, sdk, fresh=True)
        self.project.architecture = None
        self.oracle = folder / "oracle"
        self.variables = {"FLAG": 1, "DEVICE_FLAG": 1, "CMAKE_HIP_ARCHITECTURES": "gfx1030;gfx90a"}
        self.variables |= {"CMAKE_HIP_COMPILER": folder / "clang++", "CMAKE_BUILD_TYPE": "Release"}
        script(folder / "clang++", f'exec {folder}/inner "$@"')
        self.write_compiler()

        head = "cmake_minimum_required(VERSION 3.24)\nproject(app CXX)\n"
        enable = (
            "if(PLAIN)\n  enable_language(HIP)\nelse()\n  find_package(Hipwright)\n  hipwright_enable_hip()\nendif()"
        )
        self.project.lists("".join(f"set(HIPWRIGHT_{name} ON)\n" for name in settings) + TARGETS, enable, head)
        for name, text in {"forced.hpp": FORCED, "main.cpp": MAIN, "fallback.cpp": RUNTIME}.items():
            self.project.write(name, text)
        (self.project.source / "first" / "optional").mkdir(parents=True)
        for name in HEADERS:
            self.write_header("second", name)
        for name in SOURCES:
            self.write_source(name)

    def options(self):
        return [f"-D{name}={value}" for name, value in self.variables.items()]

    def write_header(self, folder, name):
        edit(self.project, f"{folder}/{name}", f"#define {name.upper().replace('.', '_')} {next(self.numbers)}\n")

    def write_source(self, name):
        edit(self.project, name, SOURCE.format(name=name[0], value=next(self.numbers)))

    def write_compiler(self):
        script(self.oracle.with_name("inner"), f'exec {self.sdk.compiler} -DCOMPILER={next(self.numbers)} "$@"')

    def edit_source(self):
        self.write_source(self.random.choice(SOURCES))

    def edit_header(self):
        name = self.random.choice(HEADERS)
        self.write_header("first" if (self.project.source / "first" / name).exists() else "second", name)

    def edit_no_kernel(self):
        """Leaves reuse its chance, after changes that must have spoilt what it has stored."""
        path = self.project.source / self.random.choice(["forced.hpp", *SOURCES])
        edit(self.project, path.name, f"struct Unused{next(self.numbers)};\n{path.read_text()}")

    def hide_or_uncover_header(self):
        hiding = self.project.source / "first" / self.random.choice(HEADERS)
        if hiding.exists():
            hiding.unlink()
        else:
            self.write_header("first", hiding.name)
            self.recompile_unedited()

    def add_or_delete_optional_header(self):
        optional = self.project.source / "first/optional/extra.hpp"
        if optional.exists():
            optional.unlink()
        else:
            optional.touch()
        self.recompile_unedited()

    def change_compiler(self):
        self.write_compiler()
        self.recompile_unedited()

    def recompile_unedited(self):
        """No build tool notices a new file or a change behind a script, but whatever is compiled afterwards must.

        Deleting the objects leaves the launcher most room to reuse what it should not. A cache would do that by itself.
        """
        for name in SOURCES:
            if self.has_cache:
                self.write_source(name)
            for path in self.project.build_dir.rglob(f"{name}.o"):
                path.unlink()

    def change_flag(self):
        self.variables[self.random.choice(["FLAG", "DEVICE_FLAG"])] = next(self.numbers)
        self.project.configure(*self.options())

    def change_gpus(self):
        self.variables["CMAKE_HIP_ARCHITECTURES"] = ";".join(self.random.sample(GPUS, self.random.randint(1, 3)))
        self.project.configure(*self.options())

    def clean(self):
        self.project.build("clean")

    def interrupt_build(self, env):
        tool = start(self.project.cache()["CMAKE_MAKE_PROGRAM"], "-j2", cwd=self.project.build_dir, env=env)
        sent = self.random.choice([signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
        time.sleep(self.random.uniform(0.02, 0.6))
        os.killpg(tool.pid, sent)
        tool.wait()
        # A killed build tool leaves half a program or archive behind, with or without Hipwright.
        time.sleep(0.2)
        for name in ("app", "libkernels.a", "CMakeFiles/app.dir/main.cpp.o", "CMakeFiles/kernels.dir/fallback.cpp.o"):
            (self.project.build_dir / name).unlink(missing_ok=True)

    def outcome(self, build_dir):
        """What the program prints, and what the kernels of each GPU hold."""
        program = build_dir / "app"
        return run(program).stdout, re.findall(rb"TAG<[^>]*>|amdhsa--gfx\w+", program.read_bytes())

    def expected(self):
        if (self.oracle / "CMakeCache.txt").exists():
            shutil.rmtree(self.oracle / "CMakeFiles/app.dir")
            shutil.rmtree(self.oracle / "CMakeFiles/kernels.dir")
        # Plain CMake does not find Debian's older SDKs, and this project needs nothing of them.
        package = write(self.oracle / "sdk/lib/cmake/hip-lang/hip-lang-config.cmake", "")
        by_hand = [
            f"-DCMAKE_HIP_COMPILER_ROCM_ROOT={package.parents[3]}",
            "-DCMAKE_HIP_FLAGS=-nogpuinc -nogpulib",
        ]
        run(CMAKE, "-GNinja", "-S", self.project.source, "-B", self.oracle, "-DPLAIN=ON", *self.options(), *by_hand)
        run(CMAKE, "--build", self.oracle, "--parallel", "2")
        return self.outcome(self.oracle)


CHANGES = [
    *(History.edit_source, History.edit_header, History.edit_header, History.clean, History.change_flag),
    *(History.hide_or_uncover_header, History.hide_or_uncover_header, History.add_or_delete_optional_header),
    *(History.change_compiler, History.change_gpus, History.edit_no_kernel, History.edit_no_kernel),
]


# Between them, CI's three SDKs have each setting, generator and cache.
QUICK_MIXES = {
    "bookworm": [("precompiled", "Unix Makefiles", "script"), ("split", "Ninja", "none"), ("reuse", "Ninja", "ccache")],
    "trixie": [("default", "Unix Makefiles", "ccache"), ("all", "Ninja", "script")],
}


def mixes():
    if count := os.environ.get("HIPWRIGHT_REBUILD_SEEDS"):
        return list(itertools.product(SETTINGS, GENERATORS, CACHES, range(int(count))))
    newest = [("all", "Unix Makefiles", "none"), ("both", "Ninja", caches()[-1]), ("reuse", "Ninja", "ccache")]
    return [(*mix, 0) for mix in QUICK_MIXES.get(os.environ.get("HIPWRIGHT_SUITE"), newest)]


@pytest.mark.long
@pytest.mark.parametrize(("settings", "generator", "cache_name", "seed"), mixes())
def test_a_rebuild_gives_what_a_clean_build_gives(tmp_path, sdk, settings, generator, cache_name, seed):
    history = History(
        tmp_path, sdk, SETTINGS[settings], cache_name != "none", f"{settings} {generator} {cache_name} {seed}"
    )
    launcher = {"none": "", "script": script(tmp_path / "cached", 'exec ccache "$@"')}.get(cache_name, cache_name)
    project = history.project
    project.configure(*history.options(), f"-DCMAKE_HIP_COMPILER_LAUNCHER={launcher}", generator=generator)

    with compiler_cache("sccache" if cache_name == "sccache" else "ccache") as cache:
        env = cache.env
        if cache_name == "sccache":
            run("sccache", "--start-server", env=env)
        done = []
        for change in [History.edit_source, *history.random.sample(CHANGES, 6)]:
            change(history)
            done.append(change.__name__)
            if history.random.random() < 0.4:
                history.interrupt_build(env)
                history.edit_header()
                done.append("interrupt_build")
            run(CMAKE, "--build", project.build_dir, "--parallel", "2", env=env)
            assert history.outcome(project.build_dir) == history.expected(), done
        assert does_nothing(project, env=env)
