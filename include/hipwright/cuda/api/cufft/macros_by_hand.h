// The version is that of CUDA 12.0. Programs test the include guards to learn what is declared.
#define CUFFT_VER_MAJOR 11
#define CUFFT_VER_MINOR 0
#define CUFFT_VER_PATCH 0
#define CUFFT_VER_BUILD 0
#define CUFFT_VERSION 11000
#define _CUFFT_H_
#define _CUFFTXT_H_
#define CUFFTAPI

// CUDA 13 added these statuses, which nothing here returns. Inside the enum they would be missed in older switches.
#ifdef __cplusplus
#define HIPWRIGHT_LATER_STATUS(name, value) static const cufftResult name = (cufftResult)value;
#else
#define HIPWRIGHT_LATER_STATUS(name, value) enum { name = value };
#endif
HIPWRIGHT_LATER_STATUS(CUFFT_MISSING_DEPENDENCY, 0x11)
HIPWRIGHT_LATER_STATUS(CUFFT_NVRTC_FAILURE, 0x12)
HIPWRIGHT_LATER_STATUS(CUFFT_NVJITLINK_FAILURE, 0x13)
HIPWRIGHT_LATER_STATUS(CUFFT_NVSHMEM_FAILURE, 0x14)
#undef HIPWRIGHT_LATER_STATUS

static inline cufftResult cufftGetVersion(int* version) {
  if (!version) return CUFFT_INVALID_VALUE;
  *version = CUFFT_VERSION;
  return CUFFT_SUCCESS;
}

static inline cufftResult cufftGetProperty(libraryPropertyType type, int* value) {
  const int is_known = hipwright_library_property(type, value, CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH);
  return is_known ? CUFFT_SUCCESS : CUFFT_INVALID_VALUE;
}
