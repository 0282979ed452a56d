// The forms of the surface functions that CUDA has and HIP lacks: with a boundary mode, and returning what they read.
// Outside its surface an AMD GPU reads zero and writes nothing. It cannot clamp, and it does not trap.
#pragma once

#define HIPWRIGHT_NO_CLAMP \
  __attribute__((diagnose_if(mode == hipBoundaryModeClamp, "Hipwright: clamp the coordinates yourself", "error")))

#define HIPWRIGHT_SURFACE(name, ...)                                                                                  \
  template <class T>                                                                                                  \
  __device__ void name##write(T value, hipSurfaceObject_t surface, __VA_ARGS__, hipSurfaceBoundaryMode mode)          \
      HIPWRIGHT_NO_CLAMP {                                                                                            \
    name##write<T>(value, surface, HIPWRIGHT_COORDINATES);                                                            \
  }                                                                                                                   \
  template <class T>                                                                                                  \
  __device__ void name##read(T* value, hipSurfaceObject_t surface, __VA_ARGS__, hipSurfaceBoundaryMode mode)          \
      HIPWRIGHT_NO_CLAMP {                                                                                            \
    name##read<T>(value, surface, HIPWRIGHT_COORDINATES);                                                             \
  }                                                                                                                   \
  template <class T>                                                                                                  \
  __device__ T name##read(hipSurfaceObject_t surface, __VA_ARGS__, hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) \
      HIPWRIGHT_NO_CLAMP {                                                                                            \
    T value;                                                                                                          \
    name##read<T>(&value, surface, HIPWRIGHT_COORDINATES);                                                            \
    return value;                                                                                                     \
  }

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
#pragma clang diagnostic ignored "-Wunused-parameter"
#define HIPWRIGHT_COORDINATES x
HIPWRIGHT_SURFACE(surf1D, int x)
#undef HIPWRIGHT_COORDINATES
#define HIPWRIGHT_COORDINATES x, y
HIPWRIGHT_SURFACE(surf2D, int x, int y)
HIPWRIGHT_SURFACE(surf1DLayered, int x, int y)
#undef HIPWRIGHT_COORDINATES
#define HIPWRIGHT_COORDINATES x, y, z
HIPWRIGHT_SURFACE(surf3D, int x, int y, int z)
HIPWRIGHT_SURFACE(surf2DLayered, int x, int y, int z)
#undef HIPWRIGHT_COORDINATES
#pragma clang diagnostic pop

#undef HIPWRIGHT_SURFACE
#undef HIPWRIGHT_NO_CLAMP
