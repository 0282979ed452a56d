"""A user's project in a scratch folder."""

import difflib
import functools
import json
import os
import re
import shutil
import textwrap

from support.binary import DeviceCode
from support.process import CASES, CMAKE, CTEST, ROOT, cmake_version, run, shared_folder
from support.sdk import find_sdk

HEAD = "cmake_minimum_required(VERSION 3.24)\nproject(app LANGUAGES CXX)\nfind_package(Hipwright REQUIRED)\n"
# For controls, and to undo that.
WITHOUT_WORKAROUNDS = "-DHIPWRIGHT_DISABLE_WORKAROUNDS=all"
WITH_WORKAROUNDS = "-DHIPWRIGHT_DISABLE_WORKAROUNDS="
WARN_UNINITIALIZED = ("--warn-uninitialized", "--check-system-vars")
MODES = ("hip_language", "hip_device", "hipcc")
# In a second configure CMake itself reads other files, and forgets the names of PDBs.
CHANGES_OF_PLAIN_CMAKE = re.compile(r"CMakeCache\.txt|_PDB = ")


def uninitialized_variables(text):
    """Where CMake found our own code to read one."""
    places = re.findall(r"CMake Warning \(\w+\) at (\S+) \(\w+\):\s+uninitialized variable '(.*)'", text)
    return sorted({f"{place} {name}" for place, name in places if re.match(rf"{ROOT}/(cmake|modules)/", place)})


class Project:
    """Its build folder starts with the compilers already identified, which saves seconds, unless `fresh` is set.

    `mode` is one of MODES. `architecture` is passed as GPU_TARGETS, unless it is None.
    """

    def __init__(self, folder, sdk, mode="hip_language", fresh=False):
        self.sdk = sdk
        self.mode = mode
        self.fresh = fresh
        self.is_configured = False
        self.architecture = sdk.rdna
        self.source = folder / "source"
        self.build_dir = folder / "build"
        self.source.mkdir(parents=True)

    def write(self, name, text):
        path = self.source / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
        return path

    def add_cases(self, *names):
        for name in names:
            shutil.copy(CASES / name, self.source)

    def lists(self, body, enable="hipwright_enable_hip()", head=HEAD):
        """Writes CMakeLists.txt: the usual first lines, then the body."""
        self.write("CMakeLists.txt", f"{head}{enable}\n{textwrap.dedent(body)}\n")

    def mode_options(self):
        return {
            "hip_language": [],
            "hip_device": [f"-DCMAKE_CXX_COMPILER={self.sdk.compiler}", "-DHIPWRIGHT_LANGUAGE=CXX"],
            "hipcc": [f"-DCMAKE_CXX_COMPILER={self.sdk.root / 'bin' / 'hipcc'}"],
        }[self.mode]

    def try_configure(self, *options, generator="Ninja", env=None):
        first = []
        if not (self.build_dir / "CMakeCache.txt").exists():
            first = ["-G", generator, f"-DHipwright_DIR={ROOT / 'cmake'}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
            first += ["-Wno-unused-cli" if cmake_version() >= (4, 4) else "--no-warn-unused-cli"]
            first += self.mode_options()
            first += [f"-DGPU_TARGETS={self.architecture}"] if self.architecture else []
            if not self.fresh:
                self._copy_identified_compilers()
        return run(CMAKE, "-S", self.source, "-B", self.build_dir, *first, *options, env=env, check=False)

    def configure(self, *options, warning=None, **keywords):
        """Must succeed, and warn only if `warning`, a regular expression, is given and matches.

        The first that succeeds is run again without its options, as a build tool would, and must generate the same.
        That run also checks that our code is quiet under --warn-uninitialized.
        """
        result = self.try_configure(*options, **keywords)
        assert result.status == 0, result.stdout + result.stderr
        if warning:
            assert "CMake Warning" in result.stderr and re.search(warning, result.text), result.stdout + result.stderr
        else:
            assert result.stderr == "", result.stderr
        if not self.is_configured:
            self.is_configured = True
            first = self.build_files()
            again = run(CMAKE, self.build_dir, *WARN_UNINITIALIZED, env=keywords.get("env"))
            assert not uninitialized_variables(again.stderr), uninitialized_variables(again.stderr)
            # From 4.4 CMake keeps that option in the cache.
            cache = self.build_dir / "CMakeCache.txt"
            if b"CMD_UNINITIALIZED=WARN" in (entries := cache.read_bytes()):
                times = cache.stat()
                cache.write_bytes(entries.replace(b"CMD_UNINITIALIZED=WARN", b"CMD_UNINITIALIZED=IGNORE"))
                os.utime(cache, ns=(times.st_atime_ns, times.st_mtime_ns))
            changes = "\n".join(difflib.unified_diff(first, self.build_files(), n=0))
            assert changes == "", changes
        return result

    def build_files(self):
        """The lines of the generated rules."""
        patterns = ("*.ninja", "CMakeFiles/*.ninja", "**/flags.make", "**/link.txt", "**/CTestTestfile.cmake")
        files = sorted(path for pattern in patterns for path in self.build_dir.glob(pattern))
        lines = [line for path in files for line in path.read_text(errors="replace").splitlines()]
        return [line for line in lines if not CHANGES_OF_PLAIN_CMAKE.search(line)]

    def configure_fails(self, message, *options, **keywords):
        result = self.try_configure(*options, **keywords)
        assert result.status != 0 and re.search(message, result.text), result.stdout + result.stderr
        return result

    def try_build(self, *targets, configuration=None, env=None):
        options = ["--config", configuration] if configuration else []
        options += ["--target", *targets] if targets else []
        return run(CMAKE, "--build", self.build_dir, "--parallel", "1", *options, env=env, check=False)

    def build(self, *targets, **keywords):
        result = self.try_build(*targets, **keywords)
        assert result.status == 0, result.stdout + result.stderr
        return result

    def build_fails(self, message, *targets, **keywords):
        result = self.try_build(*targets, **keywords)
        assert result.status != 0 and re.search(message, result.text), result.stdout + result.stderr
        return result

    def ctest(self, *options, env=None):
        return run(CTEST, "--test-dir", self.build_dir, "--verbose", *options, env=env, check=False)

    def explain(self, **keywords):
        return self.build("hipwright-explain", **keywords).stdout

    def object(self, target, source=None, configuration=""):
        """The one object file of the target, or of its source with that name."""
        pattern = f"**/{target}.dir/{configuration}/**/{source or '*'}.o*".replace("//", "/")
        (path,) = [path for path in self.build_dir.glob(pattern) if path.suffix in (".o", ".obj")]
        return path

    def device_code(self, target, source=None, configuration="", architecture=None):
        return DeviceCode(self.sdk, self.object(target, source, configuration), architecture)

    def command(self, target, source=""):
        """The compile command for a source of the target."""
        entries = json.loads((self.build_dir / "compile_commands.json").read_text())
        return next(e["command"] for e in entries if f"/{target}.dir/" in e["command"] and e["file"].endswith(source))

    def device_job(self, target, configuration=""):
        """The device pass's command for a target of one source, as the driver forms it behind the launcher."""
        file = f"build-{configuration}.ninja" if configuration else "build.ninja"
        commands = run("ninja", "-f", file, "-t", "commands", target, cwd=self.build_dir).stdout.splitlines()
        (command,) = [command for command in commands if f"/{target}.dir/" in command and " -c " in command]
        jobs = run("sh", "-c", f"{command} -###", cwd=self.build_dir).stderr
        return next(line for line in jobs.splitlines() if "-fcuda-is-device" in line)

    def device_level(self, target, configuration=""):
        return (re.findall(r'"-O(\w?)"', self.device_job(target, configuration)) or ["0"])[-1] or "1"

    def cache(self):
        text = (self.build_dir / "CMakeCache.txt").read_text()
        return dict(re.findall(r"^([\w-]+):\w+=(.*)$", text, re.M))

    def _copy_identified_compilers(self):
        def configure_seed(folder):
            seed = Project(folder, self.sdk, self.mode, fresh=True)
            seed.lists("")
            seed.configure()

        seed = shared_folder(f"seed-{self.mode}", configure_seed)
        for path in (seed / "build").glob("CMakeFiles/[0-9]*/*.cmake"):
            copy = self.build_dir / path.relative_to(seed / "build")
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)
        cache = (seed / "build" / "CMakeCache.txt").read_text()
        cache = cache.replace(str(seed / "source"), str(self.source)).replace(str(seed / "build"), str(self.build_dir))
        dropped = (
            r"^(//.*\n)*(GPU_TARGETS|CMAKE_BUILD_TYPE|CMAKE_GENERATOR|CMAKE_MAKE_PROGRAM|Hipwright_DIR)[\w-]*:.*\n"
        )
        (self.build_dir / "CMakeCache.txt").write_text(re.sub(dropped, "", cache, flags=re.M))


@functools.cache
def shared_launcher():
    """A launcher that Hipwright built in its usual way, for all tests to use."""

    def configure(folder):
        project = Project(folder, find_sdk(), fresh=True)
        project.write("k.hip", "")
        project.lists("add_library(k OBJECT k.hip)")
        project.configure("-DHIPWRIGHT_LAUNCHER=AUTO")

    sources = [ROOT / "cmake/HipwrightVersion.cmake", *sorted((ROOT / "modules/launcher").rglob("*.*"))]
    return shared_folder("launcher", configure, sources) / "build/CMakeFiles/hipwright/launcher/hipwright-launcher"
