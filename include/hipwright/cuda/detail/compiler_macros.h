// The macros that nvcc defines, and those of CUDA's headers by which a program learns what is declared. They come after
// the standard library's first headers, which would otherwise disagree with the parts that clang has read before.
#pragma once
#pragma GCC system_header

#define __CHANNEL_DESCRIPTOR_H__
#define __DRIVER_FUNCTIONS_H__
#define __VECTOR_FUNCTIONS_H__

#ifdef __HIP__
#define __CUDACC__ 1
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#define __CUDA_API_VER_MAJOR__ __CUDACC_VER_MAJOR__
#define __CUDA_API_VER_MINOR__ __CUDACC_VER_MINOR__
#define __CUDA_ARCH_LIST__ HIPWRIGHT_CUDA_ARCH
#ifdef __HIP_DEVICE_COMPILE__
// The launcher tries other values, to learn what the source loses by ours.
#ifdef _HIPWRIGHT_TRIED_ARCH
#define __CUDA_ARCH__ _HIPWRIGHT_TRIED_ARCH
#else
#define __CUDA_ARCH__ HIPWRIGHT_CUDA_ARCH
#endif
#define CUDA_DOUBLE_MATH_FUNCTIONS 1
#endif
#if defined(__CLANG_RDC__) && !defined(__CUDACC_RDC__)
#define __CUDACC_RDC__ 1
#endif

#define __COMMON_FUNCTIONS_H__
#define __DEVICE_ATOMIC_FUNCTIONS_H__
#define __DEVICE_DOUBLE_FUNCTIONS_H__
#define __DEVICE_FUNCTIONS_H__
#define __DEVICE_LAUNCH_PARAMETERS_H__
#define __MATH_FUNCTIONS_H__
#define __SM_20_ATOMIC_FUNCTIONS_H__
#define __SM_20_INTRINSICS_H__
#define __SM_30_INTRINSICS_H__
#define __SM_32_ATOMIC_FUNCTIONS_H__
#define __SM_32_INTRINSICS_H__
#define __SM_35_ATOMIC_FUNCTIONS_H__
#define __SM_35_INTRINSICS_H__
#define __SM_60_ATOMIC_FUNCTIONS_H__
#define __SM_61_INTRINSICS_H__
#define __SURFACE_INDIRECT_FUNCTIONS_H__
#define __TEXTURE_INDIRECT_FUNCTIONS_H__

#ifdef _HIPWRIGHT_CUDA_SOURCE
#define __NVCC__ 1
#define __NVCC_DIAG_PRAGMA_SUPPORT__ 1
#ifdef _HIPWRIGHT_NVCC_G
#define __CUDACC_DEBUG__ 1
#endif
#if __has_include(<Eigen/Core>) || __has_include(<eigen3/Eigen/Core>)
#include "eigen.h"
#endif
// clang defines these two for the GPU, in the host's pass too. Under nvcc they describe the host.
#ifndef __FP_FAST_FMA
#undef FP_FAST_FMA
#endif
#ifndef __FP_FAST_FMAF
#undef FP_FAST_FMAF
#endif
#else
// A HIP source has none of nvcc's flags, and clang needs none for these.
#define __CUDACC_EXTENDED_LAMBDA__ 1
#define __CUDACC_RELAXED_CONSTEXPR__ 1
#endif
#endif
