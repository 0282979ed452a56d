// Scenarios print what they see. tests/support/behaviours.py joins these files into one program.
#include <cuda.h>
#include <cudaProfiler.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <map>
#include <string>
#include <thread>
#include <vector>

static std::map<std::string, void (*)()> scenarios;
#define SCENARIO(name)                                             \
  static void name();                                              \
  static const bool has_##name = (scenarios[#name] = name, true); \
  static void name()

static void show(const char* what, long long value) { std::printf("%s -> %lld\n", what, value); }
static void show(const char* what, const char* text) { std::printf("%s -> %s\n", what, text ? text : "null"); }
// A status comes with the last error, which this clears.
static void show_status(const char* what, int status) {
  std::printf("%s -> %d, last %d\n", what, status, cudaGetLastError());
}
static void show(const char* what, cudaError_t status) { show_status(what, status); }
static void show(const char* what, CUresult status) { show_status(what, status); }
#define SEE(...) show(#__VA_ARGS__, (__VA_ARGS__))
#define SEE_LAUNCH(...) \
  __VA_ARGS__;          \
  show(#__VA_ARGS__, static_cast<int>(cudaGetLastError()))

__device__ int symbol[4];
__global__ void nothing() {}
__global__ void store(int* to, int value) { *to = value; }
__global__ void add(int* to, int value) { *to += value; }
__global__ void __launch_bounds__(64) bounded() {}
__global__ void wait_for(const volatile int* flag) {
  while (!*flag) {
  }
}

static int* on_device(size_t count = 1024) {
  int* memory = nullptr;
  cudaMalloc(&memory, count * sizeof(int));
  cudaMemset(memory, 0, count * sizeof(int));
  cudaDeviceSynchronize();
  return memory;
}

static int* pinned() {
  int* memory = nullptr;
  cudaMallocHost(&memory, 4096);
  return static_cast<int*>(std::memset(memory, 0, 4096));
}

static int fetch(const void* from) {
  int value = -1;
  cudaDeviceSynchronize();
  cudaMemcpy(&value, from, sizeof value, cudaMemcpyDefault);
  return value;
}

static CUdeviceptr address(const void* pointer) { return reinterpret_cast<CUdeviceptr>(pointer); }

static cudaStream_t new_stream(unsigned flags = 0) {
  cudaStream_t stream = nullptr;
  cudaStreamCreateWithFlags(&stream, flags);
  return stream;
}

static cudaEvent_t new_event(unsigned flags = 0) {
  cudaEvent_t event = nullptr;
  cudaEventCreateWithFlags(&event, flags);
  return event;
}

// The number of the first call that is yet to be made, for a scenario that goes on after a crash.
static int first_call;

// Without an argument it lists the scenarios. Each runs in a process of its own.
int main(int count, char** arguments) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  alarm(60);
  if (count > 2) first_call = std::stoi(arguments[2]);
  if (count > 1) return scenarios.at(arguments[1])(), 0;
  for (const auto& scenario : scenarios) std::puts(scenario.first.c_str());
}
