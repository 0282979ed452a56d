// What cuBLAS programs commonly use, and HIPIFY's table or hipBLAS lacks.
#pragma once

#ifndef cublasGetStatusString
#define cublasGetStatusString hipblasStatusToString
#endif
#ifndef cublasGetStatusName
#define cublasGetStatusName hipblasStatusToString
#endif

// cuBLAS picks tensor cores by itself, so this has long meant the default.
#ifndef CUBLAS_GEMM_DEFAULT_TENSOR_OP
#define CUBLAS_GEMM_DEFAULT_TENSOR_OP HIPBLAS_GEMM_DEFAULT
#endif
