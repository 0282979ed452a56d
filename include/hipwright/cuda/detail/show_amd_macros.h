// AMD's platform macros, such as __HIP_PLATFORM_AMD__, __gfx942__ and HIP_VERSION, are defined from here to
// hide_amd_macros.h. The two nest. Outside them a project that also has a HIP port must take its CUDA branches.
// The project's macros with common names, such as B or real, are put away meanwhile, because the SDK uses those too.
//
// A hidden macro X leaves its value in HIPWRIGHT_HIDDEN##X, because a precompiled header forgets what was pushed.
#pragma GCC system_header

#pragma push_macro("HIPWRIGHT_SHOWS_AMD_MACROS")
#ifndef HIPWRIGHT_SHOWS_AMD_MACROS
#define HIPWRIGHT_SHOWS_AMD_MACROS

// HIP sources keep the macros. So does a C or C++ source that has chosen the platform itself, or through a HIP target.
#undef HIPWRIGHT_KEEPS_AMD_MACROS
#if defined(__HIP__) ? !defined(_HIPWRIGHT_CUDA_SOURCE) : defined(__HIP_PLATFORM_AMD__)
#define HIPWRIGHT_KEEPS_AMD_MACROS
#endif
// A source that includes <hip/hip_version.h> has asked for the version. clang's own inclusion comes before __NVCC__.
#if defined(HIP_VERSION_H) && (defined(__NVCC__) || !defined(__HIP__))
#define HIPWRIGHT_KEEPS_HIP_VERSION
#endif

#include <hip/hip_version.h>
#include <hipwright_cuda/save_letters.h>
#include <hipwright_cuda/show_macros.h>
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif
#endif
