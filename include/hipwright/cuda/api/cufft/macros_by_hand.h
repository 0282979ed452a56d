// The version is that of CUDA 12.0. Programs test the include guards to learn what is declared.
#define CUFFT_VER_MAJOR 11
#define CUFFT_VER_MINOR 0
#define CUFFT_VER_PATCH 0
#define CUFFT_VER_BUILD 0
#define CUFFT_VERSION 11000
#define _CUFFT_H_
#define _CUFFTXT_H_
#define CUFFTAPI

static inline cufftResult cufftGetVersion(int* version) {
  if (!version) return CUFFT_INVALID_VALUE;
  *version = CUFFT_VERSION;
  return CUFFT_SUCCESS;
}

static inline cufftResult cufftGetProperty(libraryPropertyType type, int* value) {
  const int is_known = hipwright_library_property(type, value, CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH);
  return is_known ? CUFFT_SUCCESS : CUFFT_INVALID_VALUE;
}
