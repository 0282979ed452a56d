// Under __NVCC__, Eigen relies on nvcc not to check what it does not compile. clang checks it, so this declares what
// such code names. None of it is ever called.
#pragma once
#pragma GCC system_header

// A template has `using ::arg`, and its call finds std::arg by the argument.
template <class Never>
void arg();

// The device pass has the arithmetic of Eigen::half for device code alone, and reads host code too.
#ifdef __CUDA_ARCH__
namespace Eigen {
struct half;
namespace half_impl {
#define HIPWRIGHT_FOR_HOST_CODE(sign)           \
  template <int = 0>                            \
  half operator sign(const half&, const half&); \
  template <int = 0>                            \
  half& operator sign## = (half&, const half&);
HIPWRIGHT_FOR_HOST_CODE(+)
HIPWRIGHT_FOR_HOST_CODE(-)
HIPWRIGHT_FOR_HOST_CODE(*)
HIPWRIGHT_FOR_HOST_CODE(/)
#undef HIPWRIGHT_FOR_HOST_CODE
template <int = 0>
half operator-(const half&);
}  // namespace half_impl
}  // namespace Eigen
#endif
