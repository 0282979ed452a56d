"""Project.configure() compares each first configure with a second. These projects cache what Hipwright reads."""

import pytest

from support.process import ROOT
from support.project import HEAD

INJECT = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake' / 'HipwrightInject.cmake'}"
WAYS_IN = {
    "injected": ("cmake_minimum_required(VERSION 3.24)\nproject(app CXX HIP)\n", "", [INJECT]),
    "adopted": (HEAD, "hipwright_enable_hip()", []),
}
# The first is how BLT looks for ROCm. It finds the folder of the headers.
CACHING = """
find_path(ROCM_PATH hip)
set(ROCmSDK_ROOT /nowhere CACHE PATH "")
set(PYTORCH_ROCM_ARCH gfx906 CACHE STRING "")
set(CMAKE_HIP_FLAGS --rocm-path=/nowhere CACHE STRING "" FORCE)
set(CMAKE_HIP_FLAGS "")
find_package(ROCmSDK REQUIRED)
add_library(k OBJECT k.hip)
"""


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_what_a_project_caches_is_not_taken_for_the_users(project, way_in):
    head, enable, options = WAYS_IN[way_in]
    project.architecture = None
    project.write("k.hip", "")
    project.lists(CACHING, enable=enable, head=head)
    project.configure(*options)
    assert project.cache()["ROCM_PATH"] != str(project.sdk.root)
    # The same value from the user is a request, and a good one mends it.
    message = r"The SDK root \S+ \(from ROCM_PATH\)"
    project.configure_fails(message, f"-DROCM_PATH={project.cache()['ROCM_PATH']}")
    project.configure(f"-DROCM_PATH={project.sdk.root}")


def test_an_edit_of_the_cache_after_a_failed_configure_counts(project):
    project.write("k.hip", "")
    project.lists("add_library(k OBJECT k.hip)")
    project.configure_fails("gfx9999", "-DGPU_TARGETS=gfx9999")
    cache = project.build_dir / "CMakeCache.txt"
    cache.write_text(cache.read_text().replace("UNINITIALIZED=gfx9999", "UNINITIALIZED=gfx90a"))
    assert "Architectures: gfx90a (from GPU_TARGETS)" in project.configure().text
