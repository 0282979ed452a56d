"""Lets a test put files where only an installer could, such as /opt, without touching the real folders."""

import contextlib
import ctypes
import functools
import os
from pathlib import Path

CLONE_NEWNS, CLONE_NEWUSER = 0x20000, 0x10000000
MS_BIND, MS_REC, MNT_DETACH = 0x1000, 0x4000, 2


def _call(function, *arguments):
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments) != 0:
        raise OSError(ctypes.get_errno(), f"{function}{arguments}: {os.strerror(ctypes.get_errno())}")


@functools.cache
def _enter_private_namespace():
    user, group = os.getuid(), os.getgid()
    _call("unshare", CLONE_NEWUSER | CLONE_NEWNS)
    Path("/proc/self/setgroups").write_text("deny")
    Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
    Path("/proc/self/gid_map").write_text(f"{group} {group} 1")


@contextlib.contextmanager
def mounted(folder, place):
    """Shows the folder at `place` to this process and its children, and to nobody else."""
    _enter_private_namespace()
    folder.mkdir(parents=True, exist_ok=True)
    # The private SDK roots have no /opt.
    Path(place).mkdir(exist_ok=True)
    _call("mount", os.fsencode(folder), os.fsencode(place), None, ctypes.c_ulong(MS_BIND | MS_REC), None)
    try:
        yield Path(place)
    finally:
        _call("umount2", os.fsencode(place), MNT_DETACH)
