"""hip::device puts the build's GPUs on the link too, after all link options."""

import pytest

from support.binary import code_objects
from support.kernels import NO_HEADERS, TELLTALE
from support.project import Project

TARGETS = """
foreach(name feature relocatable usual)
  add_library(${name} SHARED k.hip)
endforeach()
hipwright_configure(feature ARCHITECTURES gfx90a:xnack+)
hipwright_configure(relocatable ARCHITECTURES gfx1030 RELOCATABLE_DEVICE_CODE ON)
hipwright_configure(usual RELOCATABLE_DEVICE_CODE ON)
"""
# Under hipcc host.cpp would have device code of its own.
LIBRARY = """
add_library(archive STATIC k.hip)
hipwright_configure(archive ARCHITECTURES gfx90a:xnack+ RELOCATABLE_DEVICE_CODE ON)
add_library(user SHARED host.cpp)
target_link_libraries(user PRIVATE archive)
"""


@pytest.mark.parametrize("mode", ["hip_device", "hipcc"])
def test_a_target_is_linked_for_its_own_gpus_alone(tmp_path, sdk, mode):
    project = Project(tmp_path, sdk, mode)
    project.architecture = "gfx90a"
    project.write("k.hip", TELLTALE)
    project.write("host.cpp", "")
    project.lists(NO_HEADERS + TARGETS + (LIBRARY if mode == "hip_device" else ""))
    project.configure()
    project.build()
    expected = {"feature": ["gfx90a:xnack+"], "relocatable": ["gfx1030"], "usual": ["gfx90a"]}
    assert {name: list(code_objects(project.build_dir / f"lib{name}.so")) for name in expected} == expected
