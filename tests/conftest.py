import os

import pytest
from hypothesis import HealthCheck, settings

from support.project import Project
from support.sdk import find_sdk

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# The caller's wishes for a build must not reach the builds under test.
for name in ("GPU_TARGETS", "AMDGPU_TARGETS", "CMAKE_BUILD_TYPE", "CMAKE_GENERATOR", "HIPFLAGS", "CXXFLAGS"):
    os.environ.pop(name, None)


@pytest.fixture(scope="session")
def sdk():
    return find_sdk()


@pytest.fixture
def project(tmp_path, sdk):
    return Project(tmp_path, sdk)


@pytest.fixture(scope="module")
def shared_project(tmp_path_factory, sdk):
    """One project for a whole test file, for fixtures that build once and assert many times."""
    return Project(tmp_path_factory.mktemp("shared"), sdk)
