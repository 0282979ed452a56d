// What the launcher inserts into its copy of a source that nvcc accepts and clang does not
// (launcher/cuda/remedies.cpp).
#pragma once

#ifdef __HIP_DEVICE_COMPILE__
#define HIPWRIGHT_ALSO_HOST __host__
#define HIPWRIGHT_ALSO_DEVICE
#define HIPWRIGHT_IF_USED inline __attribute__((exclude_from_explicit_instantiation))
#define HIPWRIGHT_UNUSED_ON_HOST
void hipwright_left_out();
#else
#define HIPWRIGHT_ALSO_HOST
#define HIPWRIGHT_ALSO_DEVICE __host__ __device__
#define HIPWRIGHT_IF_USED
#define HIPWRIGHT_UNUSED_ON_HOST inline __host__
__device__ void hipwright_left_out();
#endif

namespace hipwright_cuda {

// It calls across the sides, which is an error only where a caller is compiled.
[[noreturn]] __host__ __device__ inline void left_out() {
  hipwright_left_out();
  __builtin_trap();
}

template <class T>
union uninitialised {
  T value;
  __device__ uninitialised() {}
  __device__ ~uninitialised() {}
};

template <class T>
void clear(const T&, void* array, size_t size) {
  static_assert(__is_trivially_constructible(T) && __is_trivially_copyable(T), "");
  __builtin_memset(array, 0, size);
}

// `T x = value` becomes `T x; initialise(x) = value`, which converts the value as the declaration would have.
template <class T>
struct initialised {
  T& variable;
  __host__ __device__ void operator=(T value) const { variable = value; }
};

template <class T>
__host__ __device__ initialised<T> initialise(T& variable) {
  return {variable};
}

// `x << n` becomes `x << whole_shift() << n`, which may shift every bit out.
template <class T>
struct shifted {
  T value;
  constexpr T operator<<(unsigned long long count) const { return count < 8 * sizeof(T) ? value << count : 0; }
  constexpr T operator>>(unsigned long long count) const {
    return count < 8 * sizeof(T) ? value >> count : value >> (8 * sizeof(T) - 1) >> 1;
  }
};

struct whole_shift {
  template <class T>
  friend constexpr auto operator<<(T value, whole_shift) -> shifted<decltype(+value)> {
    return {+value};
  }
  template <class T>
  friend constexpr auto operator>>(T value, whole_shift) -> shifted<decltype(+value)> {
    return {+value};
  }
};

template <class Void>
struct byte_pointer {
  static_assert(__is_void(Void), "");
  Void* pointer;
  __host__ __device__ Void* operator+(long long count) const { return (char*)pointer + count; }
  __host__ __device__ Void* operator-(long long count) const { return (char*)pointer - count; }
  template <class Other>
  __host__ __device__ __PTRDIFF_TYPE__ operator-(Other* other) const {
    return (char*)pointer - (char*)other;
  }
};

// `p + n` becomes `p + in_bytes() + n`, and `p += n` becomes `p += in_bytes() = n`.
struct in_bytes {
  long long count;
  constexpr in_bytes operator=(long long value) const { return {value}; }
  template <class Void>
  friend __host__ __device__ byte_pointer<Void> operator+(Void* pointer, in_bytes) {
    return {pointer};
  }
  template <class Void>
  friend __host__ __device__ byte_pointer<Void> operator-(Void* pointer, in_bytes) {
    return {pointer};
  }
  template <class Void>
  friend __host__ __device__ Void*& operator+=(Void*& pointer, in_bytes step) {
    return pointer = byte_pointer<Void>{pointer} + step.count;
  }
  template <class Void>
  friend __host__ __device__ Void*& operator-=(Void*& pointer, in_bytes step) {
    return pointer = byte_pointer<Void>{pointer} - step.count;
  }
};

}  // namespace hipwright_cuda

// The standard library took these names before the device's overloads were declared.
namespace std {
using ::clock;
using ::printf;
}  // namespace std
