// The version is that of CUDA 12.0. Programs test the include guards to learn what is declared.
#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 3
#define CURAND_VER_PATCH 1
#define CURAND_VER_BUILD 0
#define CURAND_VERSION 10301
#define CURAND_H_
#define CURANDAPI

static inline curandStatus_t curandGetVersion(int* version) {
  if (!version) return CURAND_STATUS_OUT_OF_RANGE;
  *version = CURAND_VERSION;
  return CURAND_STATUS_SUCCESS;
}

static inline curandStatus_t curandGetProperty(libraryPropertyType type, int* value) {
  const int is_known = hipwright_library_property(type, value, CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH);
  return is_known ? CURAND_STATUS_SUCCESS : CURAND_STATUS_OUT_OF_RANGE;
}
