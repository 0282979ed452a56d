// CUDA's qualifiers and attributes where HIP lacks them or gives them another meaning, for any C or C++ compiler.
#pragma once
#pragma GCC system_header

#define __DEVICE_TYPES_H__
#define __HOST_CONFIG_H__
#define __HOST_DEFINES_H__
#define __LIBRARY_TYPES_H__
#define __SURFACE_TYPES_H__
#define __TEXTURE_TYPES_H__

#define __no_return__ __attribute__((noreturn))
#define __thread__ __thread
#define __inline_hint__
#define __nv_pure__
#define __device_builtin__
#define __cudart_builtin__
#if !defined(_WIN32) && !defined(__cdecl)
#define __cdecl
#endif

#ifdef __HIP__
// In clang this is a keyword, which the standard library may also use as the name of an attribute.
#ifndef __noinline__
#define __noinline__ __noinline__
#endif
#else
#ifndef HIPWRIGHT_KEEPS_AMD_MACROS
// HIP's empty macro would take the attribute of this name from the code that follows.
#undef __noinline__
#undef __forceinline__
#define __forceinline__ __inline__ __attribute__((always_inline))
#endif
#ifndef __managed__
#define __managed__
#endif
#ifndef __grid_constant__
#define __grid_constant__
#endif
#ifndef __launch_bounds__
#define __launch_bounds__(...)
#endif
#endif
