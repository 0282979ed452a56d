"""Hipwright's CMake package, for a Python project's build-system.requires."""

from pathlib import Path


def cmake_dir() -> Path:
    """The value for Hipwright_DIR. scikit-build-core finds it without being told."""
    return Path(__file__).parent / "share/hipwright/cmake"
