"""Running programs, and folders that outlive one test process."""

import fcntl
import functools
import hashlib
import os
import re
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests" / "cases"
CMAKE = os.environ.get("HIPWRIGHT_CMAKE", "cmake")
CTEST = str(Path(shutil.which(CMAKE)).with_name("ctest"))


@dataclass
class Result:
    status: int
    stdout: str
    stderr: str

    @property
    def text(self):
        """Both streams on one line, since CMake breaks its messages where it likes."""
        return " ".join((self.stdout + self.stderr).split())


def run(*command, env=None, cwd=None, check=True):
    """Runs a command. `env` adds to the environment. With `check`, a failure fails the test and shows the output."""
    done = subprocess.run(
        [str(word) for word in command],
        env=os.environ | {name: str(value) for name, value in (env or {}).items()},
        cwd=cwd,
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert not check or done.returncode == 0, f"{' '.join(map(str, command))}\n{done.stdout}\n{done.stderr}"
    return Result(done.returncode, done.stdout, done.stderr)


def start(*command, env=None, cwd=None):
    """Starts a command in a process group of its own, and drops its output."""
    environment = os.environ | {name: str(value) for name, value in (env or {}).items()}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.Popen(command, env=environment, cwd=cwd, start_new_session=True, **quiet)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def major_minor(text):
    return tuple(int(part) for part in re.search(r"(\d+)\.(\d+)", text).groups())


@functools.cache
def cmake_version():
    return major_minor(run(CMAKE, "--version").stdout)


def shared_folder(name, make, inputs=()):
    """A folder that `make(folder)` fills once for all test processes, and again when the SDK or an input changes."""
    inputs = [*inputs, *sorted((ROOT / "modules" / "toolchain").rglob("*.cmake")), Path(shutil.which(CMAKE))]
    stamp = [(str(path), path.stat().st_mtime) for path in inputs]
    settings = [os.environ.get(variable) for variable in ("HIPWRIGHT_SUITE", "HIPCXX", "ROCM_PATH")]
    key = hashlib.md5(repr((stamp, settings)).encode()).hexdigest()[:12]
    scratch = Path(os.environ.get("HIPWRIGHT_TEST_SCRATCH", Path(tempfile.gettempdir()) / f"hipwright-{os.getuid()}"))
    folder = scratch / f"{name}-{key}"
    scratch.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "complete").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            (folder / "complete").touch()
    return folder
