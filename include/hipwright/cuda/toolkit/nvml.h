// The part of NVML with which a program reports its driver. HIP answers that, and nothing about a device's health.
#pragma once
#pragma GCC system_header

#include <stdio.h>

#include "../detail/refusal.h"
#include "cuda_runtime_api.h"

#define NVML_DEVICE_PART_NUMBER_BUFFER_SIZE 80
#define NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE 80

typedef enum nvmlReturn_enum {
  NVML_SUCCESS = 0,
  NVML_ERROR_INVALID_ARGUMENT = 2,
  NVML_ERROR_INSUFFICIENT_SIZE = 7,
  NVML_ERROR_DRIVER_NOT_LOADED = 9,
  NVML_ERROR_UNKNOWN = 999
} nvmlReturn_t;

// Nearly all of NVML's other functions take this handle.
typedef struct nvmlDevice_st* nvmlDevice_t
    HIPWRIGHT_REFUSED("NVML's devices have no counterpart in HIP. Keep this code for NVIDIA, and use AMD SMI here");
nvmlReturn_t nvmlDeviceGetCount(unsigned* count)
    HIPWRIGHT_REFUSED("HIP counts only the visible devices. Use cudaGetDeviceCount(), or AMD SMI");

static inline nvmlReturn_t nvmlInit_v2(void) {
  int count;
  return hipGetDeviceCount(&count) == hipSuccess ? NVML_SUCCESS : NVML_ERROR_DRIVER_NOT_LOADED;
}
#define nvmlInit nvmlInit_v2

// HIP's runtime stays loaded until the program ends.
static inline nvmlReturn_t nvmlShutdown(void) { return NVML_SUCCESS; }

// The text starts with a word, so that no test for a version of NVIDIA's driver mistakes it for one.
static inline nvmlReturn_t nvmlSystemGetDriverVersion(char* text, unsigned size) {
  int version;
  if (!text) return NVML_ERROR_INVALID_ARGUMENT;
  if (hipDriverGetVersion(&version) != hipSuccess) return NVML_ERROR_UNKNOWN;
  const int length = snprintf(text, size, "HIP %d.%d", version / 10000000, version / 100000 % 100);
  return (unsigned)length < size ? NVML_SUCCESS : NVML_ERROR_INSUFFICIENT_SIZE;
}

static inline const char* nvmlErrorString(nvmlReturn_t status) {
  if (status == NVML_SUCCESS) return "no error";
  if (status == NVML_ERROR_INVALID_ARGUMENT) return "an argument is invalid";
  if (status == NVML_ERROR_INSUFFICIENT_SIZE) return "the buffer is too small";
  return status == NVML_ERROR_DRIVER_NOT_LOADED ? "HIP finds no AMD GPU with a driver" : "unknown error";
}
