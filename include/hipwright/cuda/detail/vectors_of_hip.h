// What the SDK's headers expect of HIP's vector header, for which vectors.h stands in. HIP's class template is a
// subclass of CUDA's struct here, and each converts to the other.
#pragma once

#include <array>
#include <iosfwd>
#include <type_traits>
#define __HOST_DEVICE__ __host__ __device__

namespace hipwright_cuda {

template <class T>
struct vectors_of;
#define HIPWRIGHT_VECTORS_OF(name, T)                          \
  template <>                                                  \
  struct vectors_of<T> {                                       \
    static name##1 sized(std::integral_constant<unsigned, 1>); \
    static name##2 sized(std::integral_constant<unsigned, 2>); \
    static name##3 sized(std::integral_constant<unsigned, 3>); \
    static name##4 sized(std::integral_constant<unsigned, 4>); \
  };
HIPWRIGHT_EACH_ELEMENT_TYPE(HIPWRIGHT_VECTORS_OF)
HIPWRIGHT_VECTORS_OF(char, char)
#undef HIPWRIGHT_VECTORS_OF

template <class T, unsigned Size>
using vector_of = decltype(vectors_of<T>::sized(std::integral_constant<unsigned, Size>()));

}  // namespace hipwright_cuda

template <class T, unsigned Size>
struct HIP_vector_type : hipwright_cuda::vector_of<T, Size> {
  using Plain = hipwright_cuda::vector_of<T, Size>;
  using value_type = T;

  HIP_vector_type() = default;
  __host__ __device__ constexpr HIP_vector_type(Plain plain) : Plain(plain) {}
  template <class... Elements,
            class = typename std::enable_if<sizeof...(Elements) == Size,
                                            decltype(Plain{static_cast<decltype(Plain::x)>(Elements())...})>::type>
  __host__ __device__ constexpr HIP_vector_type(Elements... elements)
      : Plain{static_cast<decltype(Plain::x)>(elements)...} {}

  __host__ __device__ T& operator[](unsigned index) { return reinterpret_cast<T*>(this)[index]; }
  __host__ __device__ T operator[](unsigned index) const { return reinterpret_cast<const T*>(this)[index]; }

#ifdef __HIP__
  // How HIP's texture and dot product functions hand a vector to the hardware.
  using Native_vec_ = T __attribute__((ext_vector_type(Size)));
  __host__ __device__ Native_vec_ native() const {
    Native_vec_ lanes{};
    __builtin_memcpy(&lanes, this, sizeof(Plain));
    return lanes;
  }
  __declspec(property(get = native)) Native_vec_ data;
#endif
};
template <class T, unsigned Size>
using HIP_vector_base = HIP_vector_type<T, Size>;

#ifdef __HIP__
template <class T, unsigned Size>
__host__ __device__
    typename HIP_vector_type<T, Size>::Native_vec_ get_native_vector(const HIP_vector_type<T, Size>& vector) {
  return vector.data;
}

// HIP's texture functions name this, but only instantiate it for HIP's class.
template <class T, unsigned Size, class From, unsigned FromSize>
__host__ __device__ HIP_vector_type<T, Size> __hipMapVector(const HIP_vector_type<From, FromSize>& from);
#endif
