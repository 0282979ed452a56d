// The part of CUB that holds no device code: its macros, its check of errors, and its questions about the device.
#pragma once
#pragma GCC system_header

#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#include "macros.h"

namespace hipcub {}
namespace cub = hipcub;

namespace hipcub {

// As in CUB, this clears the runtime's last error, and reports that if it is given none.
inline cudaError_t Debug(cudaError_t error, const char* file, int line) {
  const cudaError_t last = cudaGetLastError();
  if (error == cudaSuccess) error = last;
#ifdef CUB_STDERR
  if (error != cudaSuccess)
    fprintf(stderr, "CUDA error %d [%s, %d]: %s\n", error, file, line, cudaGetErrorString(error));
#endif
  return error;
}

inline int CurrentDevice() {
  int device;
  return CubDebug(cudaGetDevice(&device)) == cudaSuccess ? device : -1;
}
inline int DeviceCountUncached() {
  int count;
  return CubDebug(cudaGetDeviceCount(&count)) == cudaSuccess ? count : -1;
}
inline int DeviceCountCachedValue() {
  static const int count = DeviceCountUncached();
  return count;
}
inline int DeviceCount() { return DeviceCountCachedValue(); }

// Makes a device the current one for as long as it lives.
class SwitchDevice {
 public:
  SwitchDevice(int device) : before_(CurrentDevice()), differs_(device != before_) {
    if (differs_) (void)CubDebug(cudaSetDevice(device));
  }
  ~SwitchDevice() {
    if (differs_) (void)CubDebug(cudaSetDevice(before_));
  }

 private:
  const int before_;
  const bool differs_;
};

inline cudaError_t SmVersionUncached(int& version, int device = CurrentDevice()) {
  int major, minor;
  cudaError_t error = CubDebug(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device));
  if (error == cudaSuccess) error = CubDebug(cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device));
  if (error == cudaSuccess) version = 100 * major + 10 * minor;
  return error;
}
inline cudaError_t SmVersion(int& version, int device = CurrentDevice()) { return SmVersionUncached(version, device); }

// Every device reports the capability that the kernels were compiled for.
inline cudaError_t PtxVersionUncached(int& version, int device = CurrentDevice()) { return SmVersion(version, device); }
inline cudaError_t PtxVersion(int& version, int device = CurrentDevice()) { return SmVersion(version, device); }

inline cudaError_t SyncStream(cudaStream_t stream) { return CubDebug(cudaStreamSynchronize(stream)); }

template <class Kernel>
cudaError_t MaxSmOccupancy(int& blocks, Kernel kernel, int threads, int shared_bytes = 0) {
  return CubDebug(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, shared_bytes));
}

}  // namespace hipcub
