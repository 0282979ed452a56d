// What an asm statement of PTX becomes in both passes: a call of statement<key>::run(), which the launcher writes.
// modules/launcher/cuda/inline_ptx.hpp describes the whole.
#pragma once
#pragma GCC system_header

// An #if within a statement now stands among the arguments of a macro.
#pragma clang diagnostic ignored "-Wembedded-directive"

#define HIPWRIGHT_PTX __device__ inline __attribute__((always_inline))

#define _PX_STATEMENT(arguments, file, line, text, ...)                                                        \
  ::hipwright_cuda::ptx::                                                                                      \
      statement<sizeof(text) == 1 ? 0 : ::hipwright_cuda::ptx::key_of(arguments, sizeof(arguments) - 1)>::run( \
          0 _PX_0(__VA_ARGS__))

// Adjacent strings are joined, and the suffix then holds for the whole. That makes a call of "=r"(x).
#define _PX_OPERAND(...) __VA_OPT__(, ""_hipwright_ptx __VA_ARGS__)

namespace hipwright_cuda {
namespace ptx {

constexpr unsigned long long mixed_keys(unsigned long long first, unsigned long long second) {
  return ((first ^ first >> 29) * 0x9e3779b97f4a7c15 + second) * 0xbf58476d1ce4e5b9 + 1;
}

// Halving keeps the recursion shallow, since C++11 has no loops here.
constexpr unsigned long long key_of(const char* text, size_t size) {
  return size == 1 ? static_cast<unsigned char>(*text)
                   : mixed_keys(key_of(text, size / 2), key_of(text + size / 2, size - size / 2));
}

template <size_t Bytes>
using word = typename word_of<Bytes>::type;

template <class T>
struct input {
  HIPWRIGHT_PTX T get() const { return value; }
  T value;
};

template <class T>
struct output {
  using Value = unqualified<T>;
  HIPWRIGHT_PTX Value get() const { return *place; }
  template <class Bits>
  HIPWRIGHT_PTX void set(Bits bits) const {
    *place = __builtin_bit_cast(Value, static_cast<word<sizeof(T)>>(bits));
  }
  T* place;
};

// A clobber is one of these too, and is never called.
template <bool IsOutput>
struct constraint {
  // In a member function clang gives each parameter the attribute of the next.
  template <class T>
  __host__ HIPWRIGHT_PTX input<T> operator()(HIPWRIGHT_MAYBE_UNSET T value, HIPWRIGHT_MAYBE_UNSET int = 0) const {
    return {value};
  }
};
template <>
struct constraint<true> {
  template <class T>
  __host__ HIPWRIGHT_PTX output<T> operator()(T& variable) const {
    return {__builtin_addressof(variable)};
  }
};

template <char First, char...>
struct constraint_of : constraint<First == '=' || First == '+'> {};

// The host's pass has no translations, and needs none for device functions.
template <unsigned long long Key>
struct statement {
  static __host__ __device__ void unseen() __attribute__((
      error("Hipwright: host code reaches inline PTX, or an asm statement whose macro also serves PTX. Put the PTX "
            "under #ifdef __CUDA_ARCH__, or give the other statement a macro of its own.")));
  template <class... Operands>
  static __host__ HIPWRIGHT_PTX void run(Operands...) {
    unseen();
  }
};

// A statement with no text only holds the optimiser back, and host code has them too.
template <>
struct statement<0> {
  template <class... Operands>
  static __host__ HIPWRIGHT_PTX void run(Operands... operands) {
#ifdef __HIP_DEVICE_COMPILE__
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
#else
    const void* const addresses[] = {&operands...};
    __asm__ __volatile__("" : : "r"(addresses) : "memory");
#endif
  }
};

}  // namespace ptx
}  // namespace hipwright_cuda

template <class Character, Character... Letters>
__host__ HIPWRIGHT_PTX hipwright_cuda::ptx::constraint_of<Letters..., 0> operator""_hipwright_ptx() {
  return {};
}
