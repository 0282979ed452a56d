// Undoes enter_sdk.h. The two nest.
#pragma GCC system_header

#pragma pop_macro("HIPWRIGHT_IN_SDK")
#ifndef HIPWRIGHT_IN_SDK
#include <hipwright_cuda/bring_back.h>
#pragma pop_macro("__NVCC__")
#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__CUDA_ARCH__")
#endif

#include "hide_amd_macros.h"
