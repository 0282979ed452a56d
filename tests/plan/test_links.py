"""What is seen through a link, and the architectures of the libraries in one."""

import pytest

from support.kernels import TELLTALE, math_profile
from support.project import Project

HIDDEN = """
find_package(hip REQUIRED)
add_library(local INTERFACE IMPORTED)
target_link_libraries(local INTERFACE hip::device)
add_library(alias ALIAS local)
add_library(with_Linux INTERFACE)
target_link_libraries(with_Linux INTERFACE hip::device)
add_library(with_Other INTERFACE)
target_link_libraries(with_Other INTERFACE hip::device)
function(link name item)
  add_library(${name} OBJECT ../k.cpp)
  target_compile_options(${name} PRIVATE -nogpuinc)
  set_property(TARGET ${name} PROPERTY CHOSEN hip::device)
  target_link_libraries(${name} PRIVATE "${item}")
endfunction()
link(by_alias alias)
link(by_pattern with_$<PLATFORM_ID>)
link(by_property $<TARGET_PROPERTY:CHOSEN>)
link(by_operation $<REMOVE_DUPLICATES:alias>)
add_library(asks_user INTERFACE)
target_link_libraries(asks_user INTERFACE $<TARGET_PROPERTY:CHOSEN>)
link(by_users_property asks_user)
target_link_libraries(above PRIVATE alias)
link(by_none $<FILTER:alias,EXCLUDE,.>)
"""


def test_hip_device_is_seen_through_aliases_and_computed_names(tmp_path, sdk):
    project = Project(tmp_path, sdk, "hip_device")
    project.write("k.cpp", TELLTALE)
    project.write("sub/CMakeLists.txt", HIDDEN)
    project.lists(
        "add_library(above OBJECT k.cpp)\ntarget_compile_options(above PRIVATE -nogpuinc)\nadd_subdirectory(sub)"
    )
    project.configure("-DHIPWRIGHT_MATH=unsafe")
    targets = ["by_alias", "by_pattern", "by_property", "by_operation", "by_users_property", "above"]
    project.build(*targets)
    assert [math_profile(project.device_code(target)) for target in targets] == ["unsafe"] * len(targets)
    assert "-Xarch" not in project.command("by_none") and "offload" not in project.command("by_none")


LIBRARIES = """
set(CMAKE_BUILD_TYPE Release)
foreach(name IN ITEMS narrow wide same)
  add_library(${name} STATIC k.hip)
endforeach()
add_executable(app k.hip)
hipwright_configure(narrow ARCHITECTURES gfx908)
hipwright_configure(wide ARCHITECTURES gfx908 ${GPU_TARGETS})
target_link_libraries(app PRIVATE wide same $<$<CONFIG:${WHEN}>:narrow>)
"""


@pytest.mark.parametrize("relocatable", ["-DHIPWRIGHT_RELOCATABLE_DEVICE_CODE=ON", "-DCMAKE_HIP_FLAGS=-fgpu-rdc"])
def test_a_relocatable_library_must_have_the_programs_gpus(project, relocatable):
    project.write("k.hip", "")
    project.lists(LIBRARIES)
    message = r"app is linked for gfx1\w+, which the relocatable device code of narrow is not built for"
    project.configure_fails(message, relocatable, "-DWHEN=Release")
    project.configure("-DWHEN=Debug")
