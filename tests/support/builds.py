"""What tests of rebuilding share: edits, compiler caches, and code that tells when it is compiled."""

import contextlib
import json
import os
import re
import shutil
import tempfile
import time

import pytest

from support.binary import DeviceCode, code_objects
from support.process import run

GENERATORS = ("Ninja", "Unix Makefiles")
SMOKE_GENERATORS = (pytest.param("Ninja", marks=pytest.mark.smoke), "Unix Makefiles")

# For what depends on CMake and not on the SDK. CI's other two roots have its oldest and its newest CMake.
not_on_every_sdk = pytest.mark.skipif(
    os.environ.get("HIPWRIGHT_SUITE") == "trixie", reason="bookworm and forky test it"
)


def edit(project, name, text):
    """Rewrites a file so that it is newer than all that was built."""
    time.sleep(0.02)
    return project.write(name, text)


def does_nothing(project, **keywords):
    return not re.search("Building|Compiling|Linking", project.build(**keywords).text)


def announce(word):
    """Source text that makes each pass which parses it say so."""
    return f'#pragma message("parsed " "{word}")\n'


def times_parsed(result, word):
    return len(re.findall(rf"warning: parsed {word}\b", result.text))


def stores(code, value):
    """Tells whether the device code holds a constant above 64, which instructions show in hexadecimal."""
    return hex(value) in code.disassembly


def device_code_by_architecture(sdk, path):
    """All that the runtime uses. The files themselves differ in a symbol that clang names after its command line."""
    found = {}
    for name in code_objects(path):
        code = DeviceCode(sdk, path, name)
        found[name] = (code.disassembly, re.sub(r"File: .*", "", code.metadata))
    assert found
    return found


class Cache:
    def __init__(self, name, folder):
        self.name = name
        self.env = {
            "CCACHE_DIR": folder,
            # Otherwise files that were written a moment ago turn off its direct mode.
            "CCACHE_SLOPPINESS": "include_file_mtime,include_file_ctime",
            "SCCACHE_DIR": folder,
            "SCCACHE_SERVER_UDS": f"{folder}/socket",
        }

    def counts(self):
        """The hits and misses since the last call."""
        if self.name == "ccache":
            found = dict(line.split() for line in run("ccache", "--print-stats", env=self.env).stdout.splitlines())
            result = int(found["direct_cache_hit"]) + int(found["preprocessed_cache_hit"]), int(found["cache_miss"])
        else:
            found = json.loads(run("sccache", "--show-stats", "--stats-format=json", env=self.env).stdout)["stats"]
            result = tuple(sum(found[kind]["counts"].values()) for kind in ("cache_hits", "cache_misses"))
        run(self.name, "--zero-stats", env=self.env)
        return result


def caches():
    """Of CI's roots, only forky's has an sccache that knows HIP."""
    has_sccache = os.environ.get("HIPWRIGHT_SUITE") == "forky" or shutil.which("sccache")
    return ["ccache", "sccache"] if has_sccache else ["ccache"]


@contextlib.contextmanager
def compiler_cache(name):
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder:
        cache = Cache(name, folder)
        try:
            yield cache
        finally:
            if name == "sccache":
                run("sccache", "--stop-server", env=cache.env, check=False)


def reuse_report(project, **keywords):
    """The figures of hipwright-reuse by their labels."""
    return dict(re.findall(r"^  ([a-z][a-z ]*?)  +(\S.*)$", project.build("hipwright-reuse", **keywords).stdout, re.M))


def passes_reused(project, **keywords):
    return reuse_report(project, **keywords)["device passes reused"]
