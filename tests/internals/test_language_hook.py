"""CMake reads a variable before it enables a language, which is when the CUDA mode prepares its own."""

import pytest

from support.internals import MARKS, names_the_change, without_watches
from support.process import ROOT

pytestmark = MARKS

LOAD = f'include("{ROOT}/cmake/Hipwright.cmake")\n'
START = "cmake_minimum_required(VERSION 3.24)\n"
ORDERS = {
    "before project()": "{load}project(app LANGUAGES CXX)\n",
    "before enable_language()": "project(app LANGUAGES NONE)\n{load}enable_language(CXX)\n",
}


@pytest.mark.parametrize("order", ORDERS)
def test_the_hook_runs_after_the_system_is_known_and_before_the_compiler_is(project, order):
    watch = """
    macro(say variable access)
      if(CMAKE_SYSTEM AND NOT CMAKE_CXX_COMPILER_LOADED)
        set(in_time TRUE)
      endif()
    endmacro()
    _hipwright_before_languages(say)
    """
    project.write("CMakeLists.txt", START + ORDERS[order].format(load=LOAD + watch) + "message(STATUS time=${in_time})")
    assert "time=TRUE" in project.configure().stdout


@pytest.mark.parametrize("order", ORDERS)
def test_a_cmake_without_it_stops_a_build_that_asks_for_the_cuda_mode(project, order):
    load = without_watches("^CMAKE_") + f"{LOAD}set(HIPWRIGHT_CUDA_AS_HIP ON)\n"
    project.write("CMakeLists.txt", START + ORDERS[order].format(load=load))
    project.configure_fails(names_the_change("LanguageHook"))
