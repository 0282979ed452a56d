import os

import pytest
from hypothesis import HealthCheck, settings

from support.cuda import write_headers
from support.project import Project, shared_launcher
from support.sdk import find_sdk

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# The caller's wishes for a build must not reach the builds under test.
WISHES = ("GPU_TARGETS", "AMDGPU_TARGETS", "PYTORCH_ROCM_ARCH", "CMAKE_BUILD_TYPE", "CMAKE_GENERATOR")
for name in (*WISHES, "HIPFLAGS", "CXXFLAGS", "CONDA_PREFIX"):
    os.environ.pop(name, None)
for name in ("HIPWRIGHT_TESTS_MUST_RUN", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"):
    os.environ.pop(name, None)


def pytest_sessionfinish(session, exitstatus):
    if exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and session.config.option.markexpr == "not long":
        session.exitstatus = 77


@pytest.fixture(scope="session")
def sdk():
    """Every configure that follows also finds a launcher that is already built."""
    os.environ["HIPWRIGHT_LAUNCHER"] = str(shared_launcher())
    return find_sdk()


@pytest.fixture
def project(tmp_path, sdk):
    return Project(tmp_path, sdk)


@pytest.fixture(scope="module")
def shared_project(tmp_path_factory, sdk):
    """One project for a whole test file, for fixtures that build once and assert many times."""
    return Project(tmp_path_factory.mktemp("shared"), sdk)


@pytest.fixture(scope="session")
def includes(tmp_path_factory, sdk):
    """The flags that find the CUDA mode's headers."""
    return write_headers(tmp_path_factory.mktemp("headers"), sdk)


@pytest.fixture
def device(sdk, includes):
    """Gives the device assembly of a CUDA source, for a GPU with 64 lanes."""

    def assembly(source, *flags):
        return sdk.assembly(source, *includes, "-include", "cuda_runtime.h", "-O2", *flags, architecture=sdk.cdna)

    return assembly
