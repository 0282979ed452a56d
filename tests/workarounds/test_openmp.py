"""OpenMP in HIP sources, beside GCC's."""

import re

import pytest

from support.kernels import NO_HEADERS, TELLTALE
from support.layouts import script
from support.process import CMAKE, run
from support.project import WITH_WORKAROUNDS, Project

TEAM = """
    extern "C" void once(int* count);
    extern "C" int printf(const char*, ...);
    void team() {
      int threads = 0, singles = 0;
    #pragma omp parallel num_threads(3)
      {
    #pragma omp atomic
        ++threads;
        once(&singles);
      }
      printf("%d %d", threads, singles);
    }
"""
ONCE = "void once(int* count) {\n#pragma omp single\n++*count;\n}\n"
FIND = "find_package(OpenMP REQUIRED COMPONENTS CXX)\n"
ADDS = """
extern "C" int omp_get_thread_num();
__attribute__((host, device)) inline void add(int* sum) {
#ifdef _OPENMP
#pragma omp atomic
  *sum += omp_get_thread_num();
#else
  __atomic_fetch_add(sum, 1, __ATOMIC_RELAXED);
#endif
}
__attribute__((device, used)) void count(int* sum) { add(sum); }
"""
WAYS = """
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_library(main OBJECT main.cpp)
add_library(once SHARED once.cpp)
target_link_libraries(once PRIVATE OpenMP::OpenMP_CXX)

add_executable(together team.hip once.cpp)
target_link_libraries(together PRIVATE main OpenMP::OpenMP_CXX)

add_executable(by_hand team.hip)
target_compile_options(by_hand PRIVATE -fopenmp)
target_link_libraries(by_hand PRIVATE main once OpenMP::OpenMP_CXX)

add_library(archive STATIC team.hip)
target_link_libraries(archive PRIVATE OpenMP::OpenMP_CXX)
add_library(shared SHARED team.hip)
target_link_libraries(shared PRIVATE OpenMP::OpenMP_CXX)
add_library(middle SHARED middle.cpp)
target_link_libraries(middle PRIVATE shared)
add_executable(behind_private_links main.cpp once.cpp)
target_compile_definitions(behind_private_links PRIVATE team=middle)
target_link_libraries(behind_private_links PRIVATE OpenMP::OpenMP_CXX middle)

add_executable(no_pragma plain.hip once.cpp)
target_link_libraries(no_pragma PRIVATE main OpenMP::OpenMP_CXX)
add_library(unasked OBJECT team.hip)
target_link_libraries(unasked PRIVATE once $<$<CONFIG:Debug>:OpenMP::OpenMP_CXX>)

install(TARGETS archive shared EXPORT e)
install(EXPORT e FILE teamConfig.cmake DESTINATION cmake)
"""


def with_sources(project):
    project.write("team.hpp", TEAM)
    project.write("team.hip", f'{TELLTALE}#include "team.hpp"')
    project.write("plain.hip", TELLTALE + "void team() {}")
    project.write("once.cpp", f'extern "C" {ONCE}')
    project.write("middle.cpp", "void team();\nvoid middle() { team(); }")
    project.write("main.cpp", "void team();\nint main() { team(); }")
    return project


def runtimes(path):
    return re.findall(r"NEEDED +(libg?omp)", run("objdump", "-p", path).stdout)


@pytest.fixture(scope="module")
def built(shared_project):
    """Also gives what the plain program prints."""
    project = with_sources(shared_project)
    project.lists(NO_HEADERS + FIND + WAYS)
    project.configure("-DHIPWRIGHT_DISABLE_WORKAROUNDS=openmp")
    project.build("together")
    project.control = run(project.build_dir / "together").stdout
    project.configure(WITH_WORKAROUNDS)
    project.build()
    return project


@pytest.mark.parametrize("program", ["together", "by_hand", "behind_private_links"])
def test_a_pragma_in_a_header_has_a_team_and_one_runtime(built, program):
    assert built.control == "1 1"
    assert run(built.build_dir / program).stdout == "3 1"
    assert runtimes(built.build_dir / program) == ["libomp"]


def test_device_code_keeps_its_atomics_and_calls_no_runtime(project):
    project.write("k.hip", ADDS)
    project.lists(f"{NO_HEADERS}{FIND}add_library(k OBJECT k.hip)\ntarget_link_libraries(k OpenMP::OpenMP_CXX)")
    project.configure()
    project.build()
    assembly = run("sh", "-c", f"{project.command('k')} -S --cuda-device-only -o -", cwd=project.build_dir).stdout
    assert "_atomic_add" in assembly


def test_what_has_no_pragma_or_did_not_ask_stays_as_it_was(built, sdk):
    assert runtimes(built.build_dir / "no_pragma") == ["libgomp"]
    assert "__kmpc" not in run(sdk.tool("llvm-nm"), built.object("unasked")).stdout


def test_installed_libraries_bring_the_runtime(built, sdk, tmp_path):
    run(CMAKE, "--install", built.build_dir, "--prefix", tmp_path / "prefix")
    user = with_sources(Project(tmp_path / "user", sdk))
    body = """
        find_package(team REQUIRED)
        add_library(own OBJECT main.cpp once.cpp)
        target_link_libraries(own PUBLIC OpenMP::OpenMP_CXX)
        foreach(library IN ITEMS archive shared)
          add_executable(with_${library})
          target_link_libraries(with_${library} PRIVATE own ${library} hipwright::host)
        endforeach()
    """
    user.lists(FIND + body)
    user.configure(f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}")
    user.build()
    assert [run(user.build_dir / name).stdout for name in ("with_archive", "with_shared")] == ["3 1", "3 1"]
    assert runtimes(user.build_dir / "with_archive") == ["libomp"]


@pytest.mark.long
@pytest.mark.parametrize("mode", ["hip_device", "hipcc"])
def test_gccs_c_shares_the_runtime_of_clangs_cxx(tmp_path, sdk, mode):
    project = with_sources(Project(tmp_path, sdk, mode))
    project.write("once.c", ONCE)
    body = """
        enable_language(C)
        find_package(OpenMP REQUIRED)
        add_executable(app main.cpp team.hip once.c)
        target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-nogpuinc> -w)
        target_link_libraries(app PRIVATE OpenMP::OpenMP_C OpenMP::OpenMP_CXX)
    """
    project.lists(body)
    project.configure("-DCMAKE_C_COMPILER=gcc", generator="Unix Makefiles")
    project.build()
    assert run(project.build_dir / "app").stdout == "3 1"
    assert runtimes(project.build_dir / "app") == ["libomp"]


def test_without_clangs_runtime_only_a_pragma_stops(project, sdk, tmp_path):
    """A build for another machine takes only what the compiler finds, and this one finds nothing."""
    with_sources(project).write("own.hip", TEAM)
    compiler = script(tmp_path / "clang++", "echo libomp.so")
    head = f"""
        {NO_HEADERS}
        set(CMAKE_CROSSCOMPILING TRUE)
        _hipwright_write(${{_HIPWRIGHT_SDK}} command {compiler})
        add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fopenmp>)
    """
    project.lists(head + "add_library(k OBJECT own.hip)")
    project.configure_fails(rf"own.hip in k uses OpenMP.*Install libomp-{sdk.clang_major}-dev")
    project.configure("-DCMAKE_HIP_FLAGS=-fno-openmp")
    project.lists(head + "add_library(plain OBJECT plain.hip)\nadd_library(in_header OBJECT team.hip)")
    assert "stops the build. Install libomp" in project.configure("-DCMAKE_HIP_FLAGS=").text
    project.build("plain")
    project.build_fails("unexpected '#pragma omp", "in_header")
