// Thrust's CUDA back end is rocThrust's HIP back end, as in thrust::cuda::par.on(stream).
#pragma once
#pragma GCC system_header

THRUST_NAMESPACE_BEGIN
namespace hip_rocprim {}
namespace cuda_cub = hip_rocprim;

namespace hip {}
namespace cuda {
using namespace hip;
}

namespace system {
namespace hip {}
namespace cuda {
using namespace hip;
}
}  // namespace system
THRUST_NAMESPACE_END
