// cuRAND's generators for device code. hipRAND's have other layouts and give other numbers, so these are our own.
#pragma GCC system_header
#ifndef CURAND_KERNEL_H_
#define CURAND_KERNEL_H_

#include <math.h>

#include "cuda_runtime.h"

#if __has_include(<hiprand/hiprand.h>)
#include <curand.h>
#endif

// Programs define this to have the functions on the host too, where ours always are.
#ifndef QUALIFIERS
#define QUALIFIERS static __forceinline__ __device__
#endif

#include "../detail/show_amd_macros.h"

#define HIPWRIGHT_RANDOM __host__ __device__ inline

#include "../detail/random/mrg32k3a.h"
#include "../detail/random/mtgp32.h"
#include "../detail/random/philox.h"
#include "../detail/random/sobol.h"
#include "../detail/random/xorwow.h"

#include "../detail/random/uniform.h"

#include "../detail/random/normal.h"

#include "../detail/random/poisson.h"

#ifdef CURAND_H_
#include "../detail/random/discrete.h"
#endif

#undef HIPWRIGHT_EACH_SOBOL
#undef HIPWRIGHT_RANDOM

#include "../detail/hide_amd_macros.h"

#endif
