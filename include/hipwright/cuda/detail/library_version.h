// A library reports the version that it has in CUDA 12.0, as its macros do. ROCm's numbers would mislead.
#pragma once

// Gives zero for an invalid argument.
static inline int hipwright_library_property(libraryPropertyType type, int* value, int major, int minor, int patch) {
  if (!value || (type != MAJOR_VERSION && type != MINOR_VERSION && type != PATCH_LEVEL)) return 0;
  *value = type == MAJOR_VERSION ? major : type == MINOR_VERSION ? minor : patch;
  return 1;
}
