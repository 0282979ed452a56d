// HIP's headers reach into libc++, and do not suit every version. -nogpuinc leaves this macro out.
#ifdef __CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__
#include <hip/hip_runtime.h>
#endif

#include <cstddef>

int main() { return sizeof(std::size_t) == 0 ? 1 : 0; }
