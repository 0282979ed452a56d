"""Runs Linux's build of a tool for program.c, and makes it look like Windows': paths are mapped both ways, and depfiles
get backslashes and CRLF."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

LLVM = "/usr/lib/llvm-17"
PREFIX = os.environ["WINEPREFIX"]
# Holds a link named "C:", so that even the path in an #include line leads somewhere.
DRIVES = f"{PREFIX}/drives"
WINE_HEADERS = "/usr/include/wine/wine"
AS_ON_WINDOWS = [
    *("--target=x86_64-pc-windows-msvc", "-fms-compatibility-version=19.33", "-nostdlibinc", "-Qunused-arguments"),
    *("-stdlib++-isystem", f"{LLVM}/include/c++/v1", "-D_LIBCPP_NO_VCRUNTIME", "-DWINE_UNICODE_NATIVE"),
    *(
        f"-idirafter{folder}"
        for folder in (f"{DRIVES}/C:/include", f"{WINE_HEADERS}/msvcrt", f"{WINE_HEADERS}/windows")
    ),
    # Each pass also gets the macros of the other side, which libc++ and Wine take for those of Linux.
    *("-U__ELF__", "-U__LP64__"),
    *(f"-iquote{DRIVES}", f"-L{DRIVES}/C:/lib"),
    # Programs that need more than runtime.c has are linked, and never run.
    *("-fuse-ld=lld", "-Wl,/force:unresolved", "-Wl,/manifest:no"),
]


def to_linux(text):
    if text.startswith("-D"):
        return text
    return re.sub(r"\bC:/|(?<=^-[IL])C:/|(?<=^-isystem)C:/", f"{DRIVES}/C:/", text.replace("\\", "/"))


def to_windows(text):
    for linux, windows in ((f"{DRIVES}/C:", "C:"), (f"{PREFIX}/drive_c", "C:")):
        text = text.replace(linux, windows)
    return re.sub(r"(?<![^\s\"])/usr/", "Z:/usr/", text)


def to_windows_rules(text):
    target, colon, inputs = to_windows(text).partition(": ")
    return (target + colon + inputs.replace("/", "\\")).replace("\n", "\r\n")


def expand(arguments):
    for argument in arguments:
        if argument.startswith("@"):
            yield from shlex.split(Path(to_linux(argument[1:])).read_text("utf-8"))
        else:
            yield argument


def main(stem):
    request = stem.with_suffix(".request")
    program, folder, edits, *arguments = request.read_bytes().decode("utf-16-le").split("\0")[:-1]
    request.unlink()
    os.chdir(to_linux(folder))
    program = Path(to_linux(program))
    name, sdk = program.stem, program.parents[1]
    arguments = [to_linux(argument) for argument in expand(arguments)]
    command = ["x86_64-w64-mingw32-g++"] if name == "g++" else [f"{LLVM}/bin/{name}"]
    if name in ("clang", "clang++"):
        command += [*AS_ON_WINDOWS, f"--rocm-path={sdk}", f"--rocm-device-lib-path={sdk}/amdgcn/bitcode"]
    environment = {"PATH": f"{LLVM}/bin:/usr/bin", "LANG": "C.UTF-8"}
    if edits:
        environment["CCC_OVERRIDE_OPTIONS"] = to_linux(edits)
    done = subprocess.run(command + arguments, capture_output=True, stdin=subprocess.DEVNULL, env=environment)

    for suffix, data in ((".output", done.stdout), (".errors", done.stderr)):
        text = re.sub(rf"{LLVM}/bin/([\w+-]+)", rf"{sdk}/bin/\1.exe", data.decode()).replace(
            f"{LLVM}/bin", f"{sdk}/bin"
        )
        text = text.replace(f"{LLVM}/lib/clang", f"{sdk}/lib/clang") if "-print-resource-dir" in arguments else text
        stem.with_suffix(suffix).write_bytes(
            (to_windows_rules if text.startswith("hipwright-pass") else to_windows)(text).encode()
        )
    for name in re.findall(r"(?:-MF\0|-dependency-file,)([^\0,]+)", "\0".join(arguments)):
        if os.path.isfile(name):
            Path(name).write_bytes(to_windows_rules(Path(name).read_text("utf-8")).encode())
    return done.returncode


if __name__ == "__main__":
    sys.exit(main(Path(PREFIX, "drive_c", "bridge", sys.argv[1])))
