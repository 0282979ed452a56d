// CUDA's functions of surface objects. They move bytes, whatever the surface's format, and have boundary modes. AMD's
// instructions convert each channel of one pixel, and outside the image they read zero and write nothing.
#pragma once

#include "images.h"

namespace hipwright_cuda {
namespace images {

using Bytes = unsigned __int128;

// Converts between a pixel's bytes and the words of an image instruction. The numbers of the formats are HSA's.
class Format {
 public:
  __device__ explicit Format(Descriptor image) : type_(channel_data_type_2D(image)), channels_(channels_of(image)) {
    const bool is_narrow = type_ == snorm8 || type_ == unorm8 || type_ == int8 || type_ == uint8;
    bits_ = is_narrow ? 8 : type_ == int32 || type_ == uint32 || type_ == float32 ? 32 : 16;
  }

  __device__ int pixel_size() const { return channels_ * bits_ / 8; }

  __device__ Bytes bytes_of(Floats4 words) const {
    Bytes pixel = 0;
    for (int i = 0; i < 4; ++i) {
      const float word = words[i];
      const unsigned channel = type_ == float16 ? __builtin_bit_cast(unsigned short, static_cast<_Float16>(word))
                               : type_ <= unorm16
                                   ? static_cast<unsigned>(static_cast<int>(__builtin_rintf(word * one())))
                                   : __builtin_bit_cast(unsigned, word);
      if (i < channels_) pixel |= static_cast<Bytes>(channel & mask()) << i * bits_;
    }
    return pixel;
  }

  __device__ Floats4 words_of(Bytes pixel) const {
    Floats4 words;
    for (int i = 0; i < 4; ++i) {
      const unsigned bits = static_cast<unsigned>(pixel >> i * bits_) & mask();
      const int value = static_cast<int>(is_signed() && bits > mask() / 2 ? bits | ~mask() : bits);
      words[i] = type_ == float16 ? static_cast<float>(__builtin_bit_cast(_Float16, static_cast<unsigned short>(bits)))
                 : type_ <= unorm16 ? static_cast<float>(value) / one()
                                    : __builtin_bit_cast(float, value);
    }
    return words;
  }

 private:
  enum { snorm8, snorm16, unorm8, unorm16, int8 = 8, int16, int32, uint8, uint16, uint32, float16, float32 };

  __device__ unsigned mask() const { return 0xffffffff >> (32 - bits_); }
  __device__ bool is_signed() const { return type_ <= snorm16 || (type_ >= int8 && type_ <= int32); }
  __device__ float one() const { return static_cast<float>(is_signed() ? mask() / 2 : mask()); }

  int type_, channels_, bits_;
};

enum class Shape { line, plane, volume, lines, planes, faces };

// Applies a boundary mode to a coordinate, and says whether there is anything to access.
__device__ __forceinline__ bool bound(int& coordinate, int last, cudaSurfaceBoundaryMode mode) {
  if (coordinate >= 0 && coordinate <= last) return true;
  if (mode == cudaBoundaryModeTrap) __builtin_trap();
  coordinate = coordinate < 0 ? 0 : last;
  return mode == cudaBoundaryModeClamp;
}

// A value of `Size` bytes in a surface. x counts bytes, and z is the depth, the layer or the face.
template <Shape Kind, int Size>
class Place {
  static_assert(Size <= 16 && (Size & (Size - 1)) == 0, "A surface holds values of 1, 2, 4, 8 or 16 bytes.");

 public:
  __device__ __forceinline__ Place(Handle surface, int x, int y, int z, cudaSurfaceBoundaryMode mode)
      : image_(surface.image), format_(image_), x_(x), y_(y), z_(z) {
    if (x % Size != 0) __builtin_trap();
    exists_ = bound(x_, (width_2D(image_) * format_.pixel_size() - Size) & -Size, mode);
    if (Kind != Shape::line && Kind != Shape::lines) exists_ &= bound(y_, height_2D(image_) - 1, mode);
    if (Kind == Shape::volume) exists_ &= bound(z_, depth_3D(image_) - 1, mode);
    if (Kind == Shape::lines || Kind == Shape::planes) {
      // A negative layer is past the last.
      if (z_ < 0) z_ = INT_MAX;
      exists_ &= bound(z_, array_size_2Da(image_) - 1, mode);
    }
  }

  __device__ __forceinline__ void read(void* value) const {
    const int step = format_.pixel_size();
    Bytes bytes = 0;
    for (int done = 0; exists_ && done < Size; done += step) {
      bytes |= format_.bytes_of(load(pixel_at(x_ + done))) >> 8 * (x_ & (step - 1)) << 8 * done;
    }
    __builtin_memcpy(value, &bytes, Size);
  }

  // A part of a pixel cannot be written without losing what other threads write to the rest.
  __device__ __forceinline__ void write(const void* value) const {
    const int step = format_.pixel_size();
    if (Size < step) __builtin_trap();
    Bytes bytes = 0;
    __builtin_memcpy(&bytes, value, Size);
    for (int done = 0; exists_ && done < Size; done += step) {
      store(pixel_at(x_ + done), format_.words_of(bytes >> 8 * done));
    }
  }

 private:
  __device__ int pixel_at(int byte) const { return byte >> __builtin_ctz(static_cast<unsigned>(format_.pixel_size())); }

  __device__ __forceinline__ Floats4 load(int x) const {
    return Kind == Shape::line     ? load_1D(image_, x)
           : Kind == Shape::plane  ? load_2D(image_, Ints2{x, y_})
           : Kind == Shape::volume ? load_3D(image_, Ints4{x, y_, z_, 0})
           : Kind == Shape::lines  ? load_1Da(image_, Ints2{x, z_})
           : Kind == Shape::planes ? load_2Da(image_, Ints4{x, y_, z_, 0})
                                   : load_CM(image_, Ints2{x, y_}, z_);
  }

  __device__ __forceinline__ void store(int x, Floats4 words) const {
    if (Kind == Shape::line) store_1D(image_, x, words);
    if (Kind == Shape::plane) store_2D(image_, Ints2{x, y_}, words);
    if (Kind == Shape::volume) store_3D(image_, Ints4{x, y_, z_, 0}, words);
    if (Kind == Shape::lines) store_1Da(image_, Ints2{x, z_}, words);
    if (Kind == Shape::planes) store_2Da(image_, Ints4{x, y_, z_, 0}, words);
    if (Kind == Shape::faces) store_CM(image_, Ints2{x, y_}, z_, words);
  }

  Descriptor image_;
  Format format_;
  int x_, y_, z_;
  bool exists_;
};

}  // namespace images
}  // namespace hipwright_cuda

#define HIPWRIGHT_PLACE(shape, y, z) \
  hipwright_cuda::images::Place<hipwright_cuda::images::Shape::shape, sizeof(T)>(surface, x, y, z, mode)
#define HIPWRIGHT_SURFACE(name, place, ...)                                                                        \
  template <class T>                                                                                               \
  __device__ HIPWRIGHT_NEEDS_IMAGES void name##write(T value, hipwright_cuda::images::Handle surface, __VA_ARGS__, \
                                                     cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {        \
    place.write(&value);                                                                                           \
  }                                                                                                                \
  template <class T>                                                                                               \
  __device__ HIPWRIGHT_NEEDS_IMAGES void name##read(T* value, hipwright_cuda::images::Handle surface, __VA_ARGS__, \
                                                    cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {         \
    place.read(value);                                                                                             \
  }                                                                                                                \
  template <class T>                                                                                               \
  __device__ HIPWRIGHT_NEEDS_IMAGES T name##read(hipwright_cuda::images::Handle surface, __VA_ARGS__,              \
                                                 cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {            \
    T value;                                                                                                       \
    place.read(&value);                                                                                            \
    return value;                                                                                                  \
  }
HIPWRIGHT_SURFACE(surf1D, HIPWRIGHT_PLACE(line, 0, 0), int x)
HIPWRIGHT_SURFACE(surf2D, HIPWRIGHT_PLACE(plane, y, 0), int x, int y)
HIPWRIGHT_SURFACE(surf3D, HIPWRIGHT_PLACE(volume, y, z), int x, int y, int z)
HIPWRIGHT_SURFACE(surf1DLayered, HIPWRIGHT_PLACE(lines, 0, layer), int x, int layer)
HIPWRIGHT_SURFACE(surf2DLayered, HIPWRIGHT_PLACE(planes, y, layer), int x, int y, int layer)
HIPWRIGHT_SURFACE(surfCubemap, HIPWRIGHT_PLACE(faces, y, face), int x, int y, int face)
HIPWRIGHT_SURFACE(surfCubemapLayered, HIPWRIGHT_PLACE(faces, y, face_of_all_layers), int x, int y,
                  int face_of_all_layers)
#undef HIPWRIGHT_SURFACE
#undef HIPWRIGHT_PLACE
