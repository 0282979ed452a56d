"""Windows, with stand-ins: real clang and lld-link, an arranged SDK, and stubs for Microsoft's libraries."""

import json
import os
import re
import shutil

import pytest

from support.gpus import fake_gpus
from support.layouts import DOCTOR, NO_LANGUAGE, arrange, script, write
from support.process import CMAKE, ROOT, cmake_version, run
from support.project import Project

TARGET = "--target=x86_64-pc-windows-msvc"
RUNTIME = """
hipLaunchKernel __hipRegisterFatBinary __hipUnregisterFatBinary __hipRegisterFunction __hipPopCallConfiguration
hipSetupArgument hipLaunchByPtr
"""
START_UP = """
int main(void);
int _fltused;
int atexit(void (*function)(void)) { return 0; }
int _DllMainCRTStartup(void) { return 1; }
"""
SYSTEM_LIBRARIES = "kernel32 user32 gdi32 winspool shell32 ole32 oleaut32 uuid comdlg32 advapi32 oldnames"
HIP_PACKAGE = """
if(NOT TARGET hip::device)
  add_library(hip::device INTERFACE IMPORTED)
  list(TRANSFORM GPU_TARGETS PREPEND --offload-arch= OUTPUT_VARIABLE flags)
  target_compile_options(hip::device INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-x hip>" ${{flags}})
  target_link_libraries(hip::device INTERFACE --hip-link ${{flags}} "{library}")
endif()
"""
KERNELS = """
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long long, struct Stream*);
extern "C" __attribute__((global)) void divide(float* v) { v[0] = v[1] / v[2]; }
extern "C" int entry() { return 0; }
"""
# What a project for Linux would write.
LISTS = """
enable_language(C CXX)
add_library(kernels SHARED kernels.hip)
set_target_properties(kernels PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON RUNTIME_OUTPUT_DIRECTORY plugins)
hipwright_configure(kernels MATH strict SUPPRESS_WARNINGS unroll)
add_executable(app main.c)
add_library(relocatable SHARED EXCLUDE_FROM_ALL kernels.hip)
hipwright_configure(relocatable RELOCATABLE_DEVICE_CODE on)
target_link_libraries(app PRIVATE kernels hipwright::host)
set_property(TARGET app PROPERTY CROSSCOMPILING_EMULATOR "${CMAKE_CURRENT_SOURCE_DIR}/loader")
enable_testing()
hipwright_add_test(NAME app COMMAND app)
add_test(NAME control COMMAND app)
"""
# Finds DLLs in Windows's order.
LOADER = r"""
SystemRoot=$(printf %s "$SystemRoot" | tr '\\' /)
for name in amdhip64_6.dll hipblas.dll kernels.dll; do
  found=missing
  IFS=:
  search="${1%/*}:$SystemRoot/System32:$PATH"
  for folder in $search; do
    [ -f "$folder/$name" ] && found=$(head -c2 "$folder/$name") && break
  done
  printf '%s=%s ' "$name" "$found"
done
"""


class Windows:
    """Each stand-in DLL holds two letters that say whose it is."""

    def __init__(self, sdk, folder):
        self.sdk = arrange(sdk, folder / "Program Files" / "AMD" / "ROCm" / "6.4", "windows")
        # Behind a link, clang takes its mode from the name of the real file.
        c_compiler = self.sdk.compiler.with_name("clang.exe")
        c_compiler.unlink()
        c_compiler.hardlink_to(self.sdk.compiler)
        self.sdk.library.unlink()
        definition = write(folder / "hip.def", "\n".join(["LIBRARY amdhip64_6.dll", "EXPORTS", *RUNTIME.split()]))
        run(sdk.tool("llvm-dlltool"), "-m", "i386:x86-64", "-d", definition, "-l", self.sdk.library)
        self.sdk.add_package("hip", HIP_PACKAGE.format(library=self.sdk.library))
        self.sdk.add_package("rocprim", "add_library(roc::rocprim INTERFACE IMPORTED)")
        for name in ("amdhip64_6.dll", "hipblas.dll"):
            write(self.sdk.root / "bin" / name, "v1")
        self.drivers_dll = write(folder / "Windows" / "System32" / "amdhip64_6.dll", "dr")

        stubs = folder / "stubs"
        write(stubs / "start.c", START_UP)
        write(stubs / "main.c", "int main(void); int mainCRTStartup(void) { return main(); }")
        run(sdk.compiler, TARGET, "-c", "-x", "c", "start.c", "main.c", cwd=stubs)
        run(sdk.tool("llvm-lib"), "/out:msvcrt.lib", "start.o", "main.o", cwd=stubs)
        for name in ["msvcrtd", "libcmt", *SYSTEM_LIBRARIES.split()]:
            shutil.copy(stubs / "msvcrt.lib", stubs / f"{name}.lib")

        self.env = {"HIP_PATH": self.sdk.root, "LIB": stubs, "SystemRoot": str(folder / "Windows").replace("/", "\\")}
        # These device libraries were built for Linux's wchar_t.
        flags = f"{TARGET} -nogpuinc -Xclang -fwchar-type=int -fuse-ld=lld -Qunused-arguments"
        self.options = [
            "-DCMAKE_SYSTEM_NAME=Windows",
            "-DCMAKE_BUILD_TYPE=Release",
            f"-DCMAKE_RC_COMPILER={sdk.tool('llvm-rc')}",
            *(f"-DCMAKE_{kind}_LINKER_FLAGS=-Wl,/manifest:no" for kind in ("EXE", "SHARED")),
            *(f"-DCMAKE_{language}_FLAGS={flags}" for language in ("C", "CXX", "HIP")),
        ]


@pytest.fixture(scope="module")
def windows(sdk, tmp_path_factory):
    return Windows(sdk, tmp_path_factory.mktemp("windows"))


def make_app(folder, sdk):
    app = Project(folder, sdk, fresh=True)
    app.write("kernels.hip", KERNELS)
    app.write("main.c", "int entry(void); int main(void) { return entry(); }")
    script(app.source / "loader", LOADER)
    app.lists(LISTS, head=NO_LANGUAGE)
    return app


def assert_built(app):
    app.build()
    library = app.build_dir / "plugins" / "kernels.dll"
    listing = run(app.sdk.tool("llvm-readobj"), "--coff-imports", "--sections", library).stdout
    assert "amdhip64_6.dll" in listing and ".hip_fat" in listing
    assert "kernels.dll" in run(app.sdk.tool("llvm-readobj"), "--coff-imports", app.build_dir / "app.exe").stdout


@pytest.fixture(scope="module")
def app(windows, sdk, tmp_path_factory):
    app = make_app(tmp_path_factory.mktemp("app"), sdk)
    app.configure(*windows.options, env=windows.env)
    app.build(env=windows.env)
    return app


def test_a_project_written_for_linux_builds_a_program_and_a_dll(app, windows):
    assert_built(app)
    compilers = [app.command(target).split('"')[1] for target in ("app", "kernels")]
    assert compilers == [f"{windows.sdk.root}/bin/{name}" for name in ("clang.exe", "clang++.exe")]


def test_relocatable_device_code_links(app, windows, sdk):
    app.build("relocatable", env=windows.env)
    assert b"divide.kd" in (app.build_dir / "relocatable.dll").read_bytes()
    if sdk.clang_major >= 21:
        app.configure("-DHIPWRIGHT_DISABLE_WORKAROUNDS=windows_device_link", env=windows.env)
        app.build_fails("invalid linker name", "relocatable", env=windows.env)


def test_a_language_package_with_dead_paths_is_not_used(windows, sdk, tmp_path):
    app = make_app(tmp_path, sdk)
    package = tmp_path / "lib" / "cmake" / "hip-lang"
    write(package / "hip-lang-config.cmake", "include(${CMAKE_CURRENT_LIST_DIR}/hip-lang-targets.cmake)")
    write(package / "hip-lang-targets.cmake", 'set(_IMPORT_PREFIX "C:/builder/hip")\nmessage(FATAL_ERROR "dead path")')
    options = [*windows.options, f"-DCMAKE_HIP_COMPILER_ROCM_LIB={tmp_path / 'lib'}"]
    result = app.configure(*options, env=windows.env)
    assert "(LANGUAGE CXX), because" in result.text
    app.build(env=windows.env)
    assert_built(app)
    if cmake_version() >= (3, 25):
        assert "points to C:/builder/hip" in result.text
        app.configure_fails("dead path", "-DHIPWRIGHT_LANGUAGE=HIP", env=windows.env)


def test_the_examples_configure_with_no_flag_of_linux(windows, sdk, tmp_path):
    for lists in (ROOT / "examples").rglob("CMakeLists.txt"):
        assert not re.search(r"\b(WIN32|MSVC|UNIX|LINUX)\b", lists.read_text()), lists
    examples = Project(tmp_path, sdk, fresh=True)
    examples.source = ROOT / "examples"
    examples.configure(*windows.options, f"-DCMAKE_CXX_COMPILER={windows.sdk.compiler}", env=windows.env)
    commands = run("ninja", "-C", examples.build_dir, "-t", "commands").stdout
    assert "attention.exe" in commands and not re.search(r"-fPI[CE]|-rpath|-z,|-z |\.so\b|-lm\b|-pthread", commands)
    assert json.loads(examples.ctest("--show-only=json-v1").stdout)["tests"]


def test_a_test_loads_the_sdks_runtime_and_its_own_dlls(app, windows, sdk):
    def loaded(test):
        text = app.ctest("-R", test, env=windows.env | fake_gpus(app.source, sdk.rdna)).text
        return re.findall(r"\.dll=(\w+)", text)

    assert loaded("control") == ["dr", "missing", "missing"]
    assert loaded("app") == ["v1", "v1", "MZ"]

    runtime = write(windows.sdk.root / "bin" / "amdhip64_6.dll", "v2")
    os.utime(runtime, (1, 1))
    assert loaded("app")[0] == "v2"

    copy = app.build_dir / "amdhip64_6.dll"
    windows.drivers_dll.unlink()
    assert loaded("app")[0] == "v2" and not copy.exists()
    write(windows.drivers_dll, "dr")
    write(copy, "my")
    assert loaded("app")[0] == "my"


def test_the_doctor_names_the_dlls_that_a_program_would_load(windows, sdk):
    missing = write(windows.sdk.root / "bin" / "amd_comgr_2.dll", "v1")
    env = windows.env | {"GPU_TARGETS": sdk.rdna, "HIPFLAGS": "-nogpuinc"}
    text = run(CMAKE, "-P", DOCTOR, env=env, check=False).text
    assert f"amdhip64_6.dll: {windows.drivers_dll}, which is not the SDK's" in text
    assert "Windows looks in System32 before PATH" in text and f"Add {missing.parent} to PATH" in text

    shutil.copy(missing.with_name("amdhip64_6.dll"), windows.drivers_dll)
    text = run(CMAKE, "-P", DOCTOR, env=env | {"PATH": f"{os.environ['PATH']}:{missing.parent}"}, check=False).text
    write(windows.drivers_dll, "dr")
    assert f"amd_comgr_2.dll: {missing}" in text and "Programs " not in text
