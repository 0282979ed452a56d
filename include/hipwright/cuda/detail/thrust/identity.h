// An iterator that transforms by cuda::std::identity gives values, as in NVIDIA's Thrust. rocThrust 3 takes the
// function's own result, which is a reference to a temporary, and so compiles no copy_if() with it.
#pragma GCC system_header

#if defined(HIPWRIGHT_IN_SDK) && !defined(HIPWRIGHT_THRUST_IDENTITY_H)
#define HIPWRIGHT_THRUST_IDENTITY_H
#include <cuda/std/version>

#ifdef _LIBCUDACXX_BEGIN_NAMESPACE_STD
_LIBCUDACXX_BEGIN_NAMESPACE_STD
struct identity;
_LIBCUDACXX_END_NAMESPACE_STD

THRUST_NAMESPACE_BEGIN
namespace detail {
template <class T>
struct result_of_adaptable_function<::cuda::std::identity(T), void> {
  using type = T;
};
}  // namespace detail
THRUST_NAMESPACE_END
#endif
#endif
