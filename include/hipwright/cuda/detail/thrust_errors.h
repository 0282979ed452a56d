// The category of the errors that Thrust throws for CUDA's statuses.
#pragma once

namespace thrust {
namespace system {
inline const error_category& cuda_category() { return hip_category(); }
}  // namespace system
using system::cuda_category;
}  // namespace thrust
