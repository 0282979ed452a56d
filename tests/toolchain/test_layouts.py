"""Discovery in the layouts of other distributions, arranged from the real SDK's files."""

import dataclasses
import re
import shutil

import pytest

from support.binary import code_objects
from support.layouts import DOCTOR, LAYOUTS, NO_LANGUAGE, Finder, arrange, no_installed_sdk, script, write
from support.mounts import mounted
from support.process import CMAKE, run
from support.project import Project

pytestmark = pytest.mark.long

PROGRAM = """
    #include <hip/hip_runtime.h>
    #ifndef ARRANGED_SDK
    #error "these are the system's headers"
    #endif
    extern "C" __global__ void wave(float* x) { *x = sinf(*x); }
    int main() {}
"""


@pytest.fixture
def finder(tmp_path, sdk):
    return Finder(tmp_path, sdk)


@pytest.fixture
def opt(tmp_path):
    with mounted(tmp_path / "opt", "/opt") as folder:
        yield folder


@pytest.fixture
def app(tmp_path, sdk):
    project = Project(tmp_path / "app", sdk, fresh=True)
    project.write("main.hip", PROGRAM)
    project.lists("add_executable(app main.hip)", head=NO_LANGUAGE)
    return project


def assert_builds_with(app, arranged):
    app.build()
    assert "wave" in app.device_code("app").functions
    assert list(code_objects(app.build_dir / "app")) == [app.sdk.rdna]
    assert app.cache()["CMAKE_HIP_COMPILER"] == str(arranged.compiler)
    assert f"--rocm-device-lib-path={arranged.bitcode}" in app.command("app")


def moved(arranged, root):
    """The same SDK, as seen through a link."""
    library = root / arranged.library.relative_to(arranged.root)
    compiler = root / arranged.compiler.relative_to(arranged.root)
    return dataclasses.replace(arranged, root=root, library=library, compiler=compiler)


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "split"])
def test_every_part_comes_from_the_named_root(finder, sdk, tmp_path, layout):
    arranged = arrange(sdk, tmp_path / "rocm", layout)
    found = finder.assert_finds(arranged, f"-DROCmSDK_ROOT={arranged.root}")
    assert found["TOOL_DIR"] == str(arranged.compiler.parent)


def test_amd_in_opt_builds_with_no_hints_and_beats_the_system(app, sdk, opt):
    arranged = arrange(sdk, opt / "rocm-6.4.1")
    (opt / "rocm").symlink_to("rocm-6.4.1")
    assert "in /opt/rocm (from a usual place)" in app.configure().text
    assert_builds_with(app, moved(arranged, opt / "rocm"))
    app.configure("-DROCmSDK_ROOT=/opt/rocm-6.4.1")


def test_control_the_system_headers_shadow_a_named_root(sdk, tmp_path):
    arranged = arrange(sdk, tmp_path / "rocm")
    flags = [f"--rocm-path={arranged.root}", "-nogpulib", "--cuda-host-only", "-E", "-o", tmp_path / "out"]
    result = run(arranged.compiler, *flags, "-x", "hip", write(tmp_path / "main.hip", PROGRAM), check=False)
    assert ("these are the system's headers" in result.stderr) == (str(sdk.root) == "/usr")


def test_therock_builds_in_a_root_with_spaces(app, sdk, tmp_path):
    arranged = arrange(sdk, tmp_path / "my tools" / "the rock", "therock")
    write(arranged.compiler.parent / "rocm.cfg", "--rocm-path=<CFGDIR>/../../..\n")
    app.configure(env={"ROCM_PATH": arranged.root})
    # A build tool that reconfigures has another environment.
    app.configure()
    assert_builds_with(app, arranged)


def test_therock_packages(finder, sdk, opt):
    arrange(sdk, opt / "rocm-6.4.1", version="6.4.1")
    arrange(sdk, opt / "rocm" / "core-7.9", "therock", "7.9.0")
    newest = arrange(sdk, opt / "rocm" / "core-7.10", "therock", "7.10.0")
    arrange(sdk, opt / "rocm" / "core-asan-7.13", "therock", "7.13.0")
    finder.assert_finds(newest)
    (opt / "rocm" / "core").symlink_to("core-7.9")
    assert finder.find()["VERSION"] == "7.9.0"
    assert finder.find(env={"ROCM_PATH": "/opt/rocm"})["ROOT_DIR"] == "/opt/rocm/core"


def test_pip(finder, sdk, tmp_path):
    arranged = arrange(sdk, tmp_path / "venv/lib/python3/site-packages/_rocm_sdk_devel", "therock")
    tool = script(tmp_path / "venv/bin/rocm-sdk", f'[ "$*" = "path --root" ] && echo "{arranged.root}"')
    env = {"PATH": f"{tool.parent}:/usr/bin"}
    finder.assert_finds(arranged, env=env)
    script(tool, "exit 1")
    finder.assert_finds(sdk, env=env, warning=r'rocm-sdk names no SDK\. Run: pip install "rocm\[devel\]"')


def test_pips_compiler_script_leads_to_its_sdk(finder, sdk, tmp_path):
    arranged = arrange(sdk, tmp_path / "venv/lib/python3/site-packages/_rocm_sdk_devel", "therock")
    arranged.compiler = script(tmp_path / "venv/bin/amdclang++", f'exec {arranged.compiler} "$@"')
    assert finder.find(f"-DCMAKE_HIP_COMPILER={arranged.compiler}")["ROOT_DIR"] == str(sdk.root)
    script(tmp_path / "venv/bin/rocm-sdk", f'echo "{arranged.root}"')
    finder.assert_finds(arranged, f"-DCMAKE_HIP_COMPILER={arranged.compiler}")
    assert finder.find(f"-DCMAKE_CXX_COMPILER={arranged.compiler}")["ROOT_DIR"] == str(arranged.root)


def test_an_active_conda_environment_comes_before_the_system(finder, sdk, tmp_path):
    env = {"CONDA_PREFIX": tmp_path / "env"}
    (tmp_path / "env").mkdir()
    finder.assert_finds(sdk, env=env)
    finder.assert_finds(arrange(sdk, tmp_path / "env", "conda"), env=env)
    report = run(CMAKE, "-DROCmSDK_ROOT=/gone", "-P", DOCTOR, env=env, check=False).stdout
    assert f"in {tmp_path / 'env'} (from CONDA_PREFIX in the environment)" in report


def test_a_variant_is_taken_only_if_it_is_alone(finder, sdk, opt):
    finder.assert_finds(arrange(sdk, opt / "rocm-nightly", version="7.0.0"))
    finder.assert_finds(arrange(sdk, opt / "rocm-6.4.1", version="6.4.1"))


@pytest.mark.parametrize(("program", "package"), [("lld", "lld"), ("clang-offload-bundler", "clang-tools")])
def test_a_missing_tool_is_named(app, sdk, tmp_path, program, package):
    arranged = arrange(sdk, tmp_path / "rocm")
    for path in arranged.compiler.parent.glob(f"*{program}*"):
        path.unlink()
    message = f"program {program} is missing from {arranged.compiler.parent}.* {package}-{sdk.clang_major}"
    if sdk.clang_major > 22 and program != "lld":
        pytest.skip("this clang does not run the bundler")
    assert "device libraries" not in app.configure_fails(message, f"-DROCmSDK_ROOT={arranged.root}").text


def test_fedora_builds_from_lib64_under_a_find_root(app, sdk, tmp_path):
    arranged = arrange(sdk, tmp_path / "fedora" / "usr", "fedora")
    app.configure(f"-DCMAKE_FIND_ROOT_PATH={tmp_path / 'fedora'}")
    assert_builds_with(app, arranged)


def test_find_root_modes(finder, sdk, tmp_path):
    arrange(sdk, tmp_path / "target" / "opt" / "rocm")
    mode = "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE"
    finder.assert_finds(sdk, f"-DCMAKE_FIND_ROOT_PATH={tmp_path / 'target'}", f"{mode}=NEVER")
    finder.configure_fails("No usable ROCm SDK", f"-DCMAKE_FIND_ROOT_PATH={tmp_path / 'empty'}", f"{mode}=ONLY")


def split_environment(arranged):
    (arranged.root.parent / "rocm-core").mkdir()
    return {
        "HIP_PATH": arranged.root,
        "ROCM_PATH": arranged.root.parent / "rocm-core",
        "HIP_CLANG_PATH": arranged.compiler.parent,
        "HIP_DEVICE_LIB_PATH": arranged.bitcode,
    }


def test_spack_builds_from_a_prefix_a_package(app, sdk, tmp_path):
    arranged = arrange(sdk, tmp_path / "spack" / "hip", "split")
    app.configure(env=split_environment(arranged))
    app.configure()
    assert_builds_with(app, arranged)


def test_nix_wraps_clang_and_moves_its_resource_folder(finder, sdk, tmp_path):
    arranged = arrange(sdk, tmp_path / "store" / "clr", "split")
    tools = arranged.compiler.parent
    resources = tmp_path / "store" / "clang-wrapper" / "resource-root"
    wrapper = script(resources.parent / "bin/clang++", f'exec {arranged.compiler} -resource-dir={resources} "$@"')
    resources.symlink_to(next(tools.parent.glob("lib/clang/*")))
    arranged.compiler = wrapper
    found = finder.assert_finds(arranged, env=split_environment(arranged))
    assert (found["COMPILER_VERSION"], found["TOOL_DIR"]) == (str(sdk.clang_major), str(tools))


def test_side_by_side_versions(finder, sdk, opt):
    sdks = {version: arrange(sdk, opt / f"rocm-{version}", version=version) for version in ("6.2.4", "6.10.0", "6.9.1")}
    (opt / "rocm-7.0.0" / "lib").mkdir(parents=True)
    finder.assert_finds(sdks["6.10.0"])

    (opt / "rocm").symlink_to("rocm-6.2.4")
    assert finder.find()["VERSION"] == "6.2.4"
    for request, version in (("6.3", "6.10.0"), ("6.3...<6.10", "6.9.1"), ("6.9.1 EXACT", "6.9.1")):
        finder.ask(f"{request} REQUIRED")
        finder.assert_finds(sdks[version])


@pytest.mark.parametrize("hint", ["flags", "variable", "compiler", "HIP_PATH", "HIP_CLANG_PATH", "prefix", "PATH"])
def test_each_hint_beats_the_usual_places(finder, sdk, opt, tmp_path, hint):
    arrange(sdk, opt / "rocm")
    wanted = arrange(sdk, tmp_path / "wanted")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "amdclang++").symlink_to(wanted.compiler)
    options = {
        "flags": [f"-DCMAKE_HIP_FLAGS=--rocm-path=/opt/rocm --hip-path={wanted.root}"],
        "variable": [f"-DROCM_PATH={wanted.root}/"],
        "compiler": [f"-DCMAKE_HIP_COMPILER={wanted.compiler}"],
        "prefix": [f"-DCMAKE_PREFIX_PATH={wanted.root}"],
    }
    values = {"HIP_PATH": f' "{wanted.root}"\r', "HIP_CLANG_PATH": wanted.compiler.parent}
    values["PATH"] = f"/usr/bin:{tmp_path / 'bin'}"
    finder.assert_finds(wanted, *options.get(hint, []), env={hint: values[hint]} if hint in values else {})


def test_parts_of_another_sdk_are_not_mixed_in(finder, sdk, tmp_path):
    old, new = arrange(sdk, tmp_path / "old"), arrange(sdk, tmp_path / "new")
    env = {"ROCM_PATH": old.root, "HIP_CLANG_PATH": old.compiler.parent, "HIP_DEVICE_LIB_PATH": old.bitcode}
    warning = f"HIP_CLANG_PATH is .* part of the SDK in {old.root}, .* HIP_DEVICE_LIB_PATH is .* part of the SDK in"
    finder.assert_finds(new, f"-DROCmSDK_ROOT={new.root}", env=env, warning=warning)


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("library", "has HIP's headers but not its runtime library"),
        ("compiler", r"has no clang\+\+\. Tried: .*/lib/llvm/bin .* -DCMAKE_HIP_COMPILER"),
        ("bitcode", r"device libraries \(ocml\.bc\) are missing.* Install rocm-device-libs"),
    ],
)
def test_a_missing_part_is_named_and_not_taken_from_the_system(finder, sdk, tmp_path, part, message):
    arranged = arrange(sdk, tmp_path / "rocm")
    path = getattr(arranged, part)
    path.rename(tmp_path / "removed")
    finder.configure_fails(message, f"-DROCmSDK_ROOT={arranged.root}")
    (tmp_path / "removed").rename(path)
    finder.configure()


def test_headers_in_usr_local_that_hide_the_sdk_are_named(finder, sdk, tmp_path):
    with mounted(tmp_path / "local", "/usr/local") as local:
        finder.configure("-DROCmSDK_ROOT=/usr")
        shutil.copytree(sdk.root / "include" / "hip", local / "include" / "hip")
        finder.configure_fails("HIP headers in /usr/local/include hide those of the SDK in /usr")


def test_another_sdk_can_be_named_until_hip_is_enabled(project, sdk, tmp_path):
    first, second = arrange(sdk, tmp_path / "first"), arrange(sdk, tmp_path / "second")
    for arranged in first, second:
        arranged.add_package("hipblas", f'message(STATUS "hipblas of {arranged.root.name}")')
    second.add_package("rocprim")
    project.fresh = True
    project.lists("", enable="hipwright_enable_hip(COMPONENTS hipblas rocprim)")
    # The system has a rocprim, but it belongs to another SDK.
    project.configure_fails("component 'rocprim' was not found in the SDK", f"-DROCmSDK_ROOT={first.root}")

    assert "hipblas of second" in project.configure(f"-DROCmSDK_ROOT={second.root}").text
    assert project.cache()["CMAKE_HIP_COMPILER"] == str(second.compiler)
    project.configure_fails("was configured with the one in .*second.* --fresh", f"-DROCmSDK_ROOT={first.root}")
    project.configure(f"-DROCmSDK_ROOT={second.root}")


def test_an_sdk_without_the_language_package_is_explained(app, sdk, tmp_path):
    arranged = arrange(sdk, tmp_path / "rocm")
    shutil.rmtree(arranged.root / "lib" / "cmake")
    app.configure_fails(
        r"has no \S+hip-lang-config.cmake.* -DHIPWRIGHT_LANGUAGE=CXX", f"-DROCmSDK_ROOT={arranged.root}"
    )


def test_windows_takes_hip_path_or_the_newest_in_program_files(finder, sdk, tmp_path):
    programs = tmp_path / "Program Files"
    sdks = {name: arrange(sdk, programs / "AMD" / "ROCm" / name, "windows") for name in ("6.2", "6.10")}
    with no_installed_sdk(sdk, tmp_path):
        flags = "-DCMAKE_HIP_FLAGS=-nogpuinc"
        env = {"ProgramFiles": str(programs).replace("/", "\\")}
        finder.assert_finds(sdks["6.10"], flags, env=env)
        finder.assert_finds(sdks["6.2"], flags, env=env | {"HIP_PATH": f"{sdks['6.2'].root}/".replace("/", "\\")})


def test_windows_debug_is_safe(app, sdk, tmp_path):
    arranged = arrange(sdk, tmp_path / "Program Files" / "AMD" / "ROCm" / "6.4", "windows")
    # HIP's headers need Microsoft's C++ library, so this declares what __syncthreads_or() and a launch use.
    app.write(
        "vote.hip",
        """
        struct dim3 { unsigned x, y, z; };
        extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long long, struct Stream*);
        extern "C" __attribute__((device)) int __ockl_wgred_or_i32(int);
        extern "C" __attribute__((global)) void vote(int* x) { *x = __ockl_wgred_or_i32(*x); }
        """,
    )
    app.lists(
        """
        add_library(safe STATIC vote.hip)
        add_library(control STATIC vote.hip)
        hipwright_configure(control DEVICE_DEBUG off)
        """,
        head=NO_LANGUAGE,
    )
    app.configure(
        "-DCMAKE_SYSTEM_NAME=Windows",
        "-DCMAKE_BUILD_TYPE=Debug",
        # These device libraries were built for Linux's wchar_t.
        "-DCMAKE_HIP_FLAGS=--target=x86_64-pc-windows-msvc -nogpuinc -c -Xclang -fwchar-type=int",
        f"-DCMAKE_RC_COMPILER={sdk.tool('llvm-rc')}",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
        env={"HIP_PATH": arranged.root},
    )
    assert re.findall(r" -O\w*", app.command("safe")) == [" -O0"]
    app.build_fails("Invalid dpp_ctrl value", "control")
    app.build("safe")
    assert "COFF-x86-64" in run(sdk.tool("llvm-readobj"), app.build_dir / "safe.lib").stdout
    assert "vote" in app.device_code("safe").functions
