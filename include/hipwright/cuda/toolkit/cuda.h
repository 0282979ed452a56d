// CUDA's driver API, on HIP. Its modules are AMD code objects, not PTX or cubins.
#pragma GCC system_header
#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#include "cuda_runtime_api.h"

#define CUDA_VERSION CUDART_VERSION
#define CUDAAPI
#define CUDA_CB

#define CU_LAUNCH_PARAM_END ((void*)CU_LAUNCH_PARAM_END_AS_INT)
#define CU_LAUNCH_PARAM_BUFFER_POINTER ((void*)CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT)
#define CU_LAUNCH_PARAM_BUFFER_SIZE ((void*)CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT)

// HIP's device header has a macro of this name.
#undef CUDA_SUCCESS

#include "../detail/show_amd_macros.h"

// cuda_runtime_api.h says why.
#pragma push_macro("__HIP_API_SPT")
#undef __HIP_API_SPT
#define __HIP_API_SPT(function) function
#include <hipwright_cuda/api/driver.h>
#pragma pop_macro("__HIP_API_SPT")

#include "../detail/hide_amd_macros.h"

#endif
