// Undoes show_amd_macros.h.
#pragma GCC system_header

#pragma pop_macro("HIPWRIGHT_SHOWS_AMD_MACROS")
#ifndef HIPWRIGHT_SHOWS_AMD_MACROS
#include <hipwright_cuda/restore_letters.h>
#endif
#if !defined(HIPWRIGHT_SHOWS_AMD_MACROS) && !defined(HIPWRIGHT_KEEPS_AMD_MACROS)
#include <hipwright_cuda/hide_macros.h>

// Without its include guard, <hip/hip_version.h> defines these again.
#ifndef HIPWRIGHT_KEEPS_HIP_VERSION
#undef HIP_VERSION_H
#undef HIP_VERSION
#undef HIP_VERSION_MAJOR
#undef HIP_VERSION_MINOR
#undef HIP_VERSION_PATCH
#undef HIP_VERSION_GITHASH
#undef HIP_VERSION_BUILD_ID
#undef HIP_VERSION_BUILD_NAME
#endif
#endif
