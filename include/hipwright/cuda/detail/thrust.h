// Thrust's CUDA back end is rocThrust's HIP back end, as in thrust::cuda::par.on(stream).
#pragma once

#ifdef __HIP__
namespace thrust {
namespace hip {}
namespace cuda = hip;
}  // namespace thrust
#endif
