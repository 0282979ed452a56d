"""Prints the value for Hipwright_DIR."""

from hipwright import cmake_dir

print(cmake_dir())
