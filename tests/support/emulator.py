"""A stand-in for rocjitsu, with its layout and its protocol. It emulates nothing."""

import json
import os

from support.layouts import script, write
from support.process import run, shared_folder

# As the real library does, it learns its configuration from the runtime folder. It tells the program in EMULATED.
LIBRARY = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
__attribute__((constructor)) static void start(void) {
  char path[4096], configuration[4096];
  snprintf(path, sizeof path, "%s/config_path", getenv("ROCJITSU_RUNTIME_DIR"));
  FILE* file = fopen(path, "r");
  if (file && fscanf(file, "%4095[^\n]", configuration) == 1) setenv("EMULATED", strrchr(configuration, '/') + 1, 1);
}
"""
LAUNCHER = """
[ "$1" = --config ] && [ -f "$2" ] && [ "$3" = -- ] || exit 64
echo "$2" > "$ROCJITSU_RUNTIME_DIR/config_path"
shift 3
LAUNCHED=yes LD_PRELOAD="$(dirname "$(realpath "$0")")/../lib/librocjitsu.so" exec "$@"
"""
CONFIGURATIONS = {
    "gfx1030": (100300, 1),
    "gfx1201_r9700": (120001, 1),
    "gfx90a": (90010, 1),
    "gfx90a_kmd": (90010, 1),
    "gfx90a_2gpu_kmd": (90010, 2),
}


def _compile(folder):
    run("gcc", "-shared", "-fPIC", write(folder / "library.c", LIBRARY), "-o", folder / "librocjitsu.so")


def install_emulator(prefix, launcher=True):
    """Gives an environment with its bin/ on PATH."""
    library = shared_folder("emulator", _compile) / "librocjitsu.so"
    write(prefix / "lib" / library.name, "").write_bytes(library.read_bytes())
    (prefix / "bin").mkdir(exist_ok=True)
    if launcher:
        script(prefix / "bin" / "rocjitsu", LAUNCHER)
    folder = prefix / "share" / "rocjitsu" / "configs"
    for name, (version, count) in CONFIGURATIONS.items():
        gpu = {"device": {"gfx_target_version": version}} | ({"num_gpus": count} if count > 1 else {})
        write(folder / f"{name}.json", json.dumps({"vm": {"gpu": gpu}}))
    guest = {"dbt_guest": {"guest_device": {"gfx_target_version": 90006}}}
    write(folder / "guest_gfx906_on_gfx90a.json", json.dumps(guest))
    return {"PATH": f"{prefix / 'bin'}:{os.environ['PATH']}"}
