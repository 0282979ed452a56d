"""GPU tests beside a project that uses CTest's resources itself. Its tests must get what they get without Hipwright."""

import json
import re

import pytest

from support.gpus import fake_gpus
from support.layouts import NO_LANGUAGE, script
from support.process import CTEST, cmake_version, run
from support.project import Project

# Fails if another test has one of its GPUs.
WORK = """
mkdir "$(dirname "$0")/busy-$HIP_VISIBLE_DEVICES" || exit
sleep 0.1
rmdir "$(dirname "$0")/busy-$HIP_VISIBLE_DEVICES"
echo "<gpu $HIP_VISIBLE_DEVICES>"
"""
LISTS = """
enable_testing()
foreach(number RANGE 1 3)
  if(NOT CONTROL)
    hipwright_add_test(NAME gpu_${number} COMMAND "${CMAKE_SOURCE_DIR}/work")
  endif()
endforeach()
add_subdirectory(own)
"""
# A script that CTest reads declares the test, as the discovery of a test framework does.
OWN = """
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_SOURCE_DIR}/discovered.cmake")
if(SPEC)
  set(CTEST_RESOURCE_SPEC_FILE "${SPEC}")
endif()
if(GENERATED)
  add_test(NAME generate COMMAND true)
  set_tests_properties(generate PROPERTIES GENERATED_RESOURCE_SPEC_FILE "${GENERATED}" FIXTURES_SETUP spec)
endif()
"""
DISCOVERED = """
add_test(own sh -c [[echo "<own $CTEST_RESOURCE_GROUP_COUNT $CTEST_RESOURCE_GROUP_0_CPUS>"]])
set_tests_properties(own PROPERTIES RESOURCE_GROUPS cpus:2 FIXTURES_REQUIRED spec)
"""
CPUS = {"cpus": [{"id": "c", "slots": 2}]}
ALLOCATED = "1 id:c,slots:2"


@pytest.fixture(scope="module")
def app(tmp_path_factory, sdk):
    app = Project(tmp_path_factory.mktemp("resources"), sdk, fresh=True)
    script(app.source / "work", WORK)
    app.write("own/CMakeLists.txt", OWN)
    app.write("own/discovered.cmake", DISCOVERED)
    app.lists(LISTS, enable="", head=NO_LANGUAGE)
    app.gpus = fake_gpus(app.source, app.architecture, app.architecture)
    return app


def spec(app, name, resources):
    return app.write(name, json.dumps({"version": {"major": 1, "minor": 0}, "local": [resources]}))


def shares(app, *options):
    """What the project's test was given, and the GPUs that the others ran on."""
    text = run(CTEST, "-V", "-j4", *options, cwd=app.source, env=app.gpus).stdout
    return re.search(r"^\d+: <own (.*)>", text, re.M)[1].strip(), sorted(set(re.findall(r"<gpu (.*)>", text)))


@pytest.mark.smoke
def test_with_no_file_the_projects_needs_are_ignored(app):
    app.configure("-DSPEC=", "-DGENERATED=", "-DCONTROL=ON")
    assert shares(app, "--test-dir", app.build_dir) == ("", [])
    app.configure("-DCONTROL=OFF")
    assert shares(app, "--test-dir", app.build_dir) == ("", ["0", "1"])


def test_a_file_without_gpus_serves_the_project_by_any_route(app):
    file = spec(app, "cpus.json", CPUS)
    build, expected = ("--test-dir", app.build_dir), (ALLOCATED, ["0", "1"])
    app.configure("-DSPEC=", "-DGENERATED=")
    assert shares(app, *build, "--resource-spec-file", file) == expected

    presets = {
        "version": 3,
        "configurePresets": [{"name": "p", "binaryDir": str(app.build_dir)}],
        "testPresets": [{"name": "p", "configurePreset": "p", "execution": {"resourceSpecFile": str(file)}}],
    }
    app.write("CMakePresets.json", json.dumps(presets))
    assert shares(app, "--preset", "p") == expected

    app.configure(f"-DSPEC={file}")
    assert shares(app, *build) == expected
    if cmake_version() >= (3, 28):
        app.configure("-DSPEC=", f"-DGENERATED={file}")
        assert shares(app, *build) == expected


def test_the_gpus_of_the_projects_file_are_shared_whatever_their_slots(app):
    file = spec(app, "both.json", CPUS | {"gpus": [{"id": "1", "slots": 4}]})
    app.configure(f"-DSPEC={file}", "-DGENERATED=")
    assert shares(app, "--test-dir", app.build_dir) == (ALLOCATED, ["1"])
    file = spec(app, "other.json", CPUS | {"gpus": [{"id": "0"}]})
    assert shares(app, "--test-dir", app.build_dir, "--resource-spec-file", file) == (ALLOCATED, ["0"])
