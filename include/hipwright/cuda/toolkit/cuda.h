// CUDA's driver API, on HIP. Its modules are AMD code objects, not PTX or cubins.
#pragma GCC system_header
#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#include "cuda_runtime_api.h"

#define CUDA_VERSION CUDART_VERSION
#define CUDAAPI
#define CUDA_CB

// HIP's device header has a macro of this name.
#undef CUDA_SUCCESS

#include "../detail/show_amd_macros.h"

#include <hipwright_cuda/api/driver.h>

#include "../detail/hide_amd_macros.h"

#endif
