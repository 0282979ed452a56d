// The version is that of CUDA 12.0. Programs test the include guards to learn what is declared.
#define CUSOLVER_VER_MAJOR 11
#define CUSOLVER_VER_MINOR 4
#define CUSOLVER_VER_PATCH 2
#define CUSOLVER_VER_BUILD 0
#define CUSOLVER_VERSION 11402
#define CUSOLVER_COMMON_H_
#define CUSOLVERDN_H_
#define CUSOLVERSP_H_
#define CUSOLVERRF_H_
#define CUSOLVERAPI

static inline cusolverStatus_t cusolverGetVersion(int* version) {
  if (!version) return CUSOLVER_STATUS_INVALID_VALUE;
  *version = CUSOLVER_VERSION;
  return CUSOLVER_STATUS_SUCCESS;
}

static inline cusolverStatus_t cusolverGetProperty(libraryPropertyType type, int* value) {
  const int is_known =
      hipwright_library_property(type, value, CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH);
  return is_known ? CUSOLVER_STATUS_SUCCESS : CUSOLVER_STATUS_INVALID_VALUE;
}
