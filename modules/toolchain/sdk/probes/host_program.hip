#include <hip/hip_runtime.h>

int main() { return hipGetErrorName(hipSuccess) == nullptr ? 1 : 0; }
