"""CMake touches a variable before it chooses architectures for HIP, which is when injection gives its default."""

from support.internals import MARKS, names_the_change, without_watches
from support.process import ROOT
from support.project import HEAD, Project

pytestmark = MARKS

INJECT = f'include("{ROOT}/cmake/HipwrightInject.cmake")'


def test_the_hook_can_still_choose_the_architectures(tmp_path, sdk):
    project = Project(tmp_path, sdk, fresh=True)
    project.architecture = None
    project.lists("enable_language(HIP)\nmessage(STATUS for=${CMAKE_HIP_ARCHITECTURES})", enable=INJECT)
    assert "for=gfx90a\n" in project.configure("-DPYTORCH_ROCM_ARCH=gfx90a").stdout


def test_a_cmake_without_it_stops_the_configure(project):
    project.architecture = None
    project.lists("enable_language(HIP)", enable=INJECT, head=without_watches("ROCM_ROOT") + HEAD)
    project.configure_fails(names_the_change("HipLanguageHook"))
