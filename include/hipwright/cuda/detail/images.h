// What textures and surfaces share: their handles, and the image functions of AMD's device library.
#pragma once

#if defined(__HIP_NO_IMAGE_SUPPORT) && __HIP_NO_IMAGE_SUPPORT
#define HIPWRIGHT_NEEDS_IMAGES HIPWRIGHT_REFUSED("this GPU has no units for textures and surfaces, so use plain memory")
#else
#define HIPWRIGHT_NEEDS_IMAGES
#endif

namespace hipwright_cuda {
namespace images {

using Descriptor = __attribute__((address_space(4))) unsigned*;
using Floats2 = float __attribute__((ext_vector_type(2)));
using Floats4 = float __attribute__((ext_vector_type(4)));
using Ints2 = int __attribute__((ext_vector_type(2)));
using Ints4 = int __attribute__((ext_vector_type(4)));

// CUDA's integer or HIP's pointer. Either is the address of an image's descriptor, which a texture's sampler follows.
struct Handle {
  __device__ Handle(unsigned long long object) : image((Descriptor)object) {}
  template <class Object>
  __device__ Handle(Object* object) : image((Descriptor)object) {}
  __device__ Descriptor sampler() const { return image + HIP_SAMPLER_OBJECT_OFFSET_DWORD; }
  Descriptor image;
};

#define HIPWRIGHT_IMAGE(Result, name, ...) __device__ Result name(__VA_ARGS__) __asm__("__ockl_image_" #name);
#define HIPWRIGHT_IMAGES(shape, Place, Position, Slope)                                 \
  HIPWRIGHT_IMAGE(Floats4, load_##shape, Descriptor, Place)                             \
  HIPWRIGHT_IMAGE(void, store_##shape, Descriptor, Place, Floats4)                      \
  HIPWRIGHT_IMAGE(Floats4, sample_##shape, Descriptor, Descriptor, Position)            \
  HIPWRIGHT_IMAGE(Floats4, sample_lod_##shape, Descriptor, Descriptor, Position, float) \
  HIPWRIGHT_IMAGE(Floats4, sample_grad_##shape, Descriptor, Descriptor, Position, Slope, Slope)
HIPWRIGHT_IMAGES(1D, int, float, float)
HIPWRIGHT_IMAGES(1Da, Ints2, Floats2, float)
HIPWRIGHT_IMAGES(2D, Ints2, Floats2, Floats2)
HIPWRIGHT_IMAGES(2Da, Ints4, Floats4, Floats2)
HIPWRIGHT_IMAGES(3D, Ints4, Floats4, Floats4)
HIPWRIGHT_IMAGE(Floats4, load_1Db, Descriptor, int)
HIPWRIGHT_IMAGE(Floats4, load_CM, Descriptor, Ints2, int)
HIPWRIGHT_IMAGE(void, store_CM, Descriptor, Ints2, int, Floats4)
HIPWRIGHT_IMAGE(Floats4, sample_CM, Descriptor, Descriptor, Floats4)
HIPWRIGHT_IMAGE(Floats4, sample_CMa, Descriptor, Descriptor, Floats4)
HIPWRIGHT_IMAGE(Floats4, sample_lod_CM, Descriptor, Descriptor, Floats4, float)
HIPWRIGHT_IMAGE(Floats4, sample_lod_CMa, Descriptor, Descriptor, Floats4, float)
HIPWRIGHT_IMAGE(Floats4, gather4r_2D, Descriptor, Descriptor, Floats2)
HIPWRIGHT_IMAGE(Floats4, gather4g_2D, Descriptor, Descriptor, Floats2)
HIPWRIGHT_IMAGE(Floats4, gather4b_2D, Descriptor, Descriptor, Floats2)
HIPWRIGHT_IMAGE(Floats4, gather4a_2D, Descriptor, Descriptor, Floats2)
// Each of these reads the same field for every shape that has it.
HIPWRIGHT_IMAGE(int, width_2D, Descriptor)
HIPWRIGHT_IMAGE(int, height_2D, Descriptor)
HIPWRIGHT_IMAGE(int, depth_3D, Descriptor)
HIPWRIGHT_IMAGE(int, array_size_2Da, Descriptor)
HIPWRIGHT_IMAGE(int, channel_data_type_2D, Descriptor)
HIPWRIGHT_IMAGE(int, channel_order_2D, Descriptor)
#undef HIPWRIGHT_IMAGES
#undef HIPWRIGHT_IMAGE

// HSA's orders of channels start with one channel, have two from RG on, and four from RGBA on.
__device__ __forceinline__ int channels_of(Descriptor image) {
  const int order = channel_order_2D(image);
  return order >= 8 ? 4 : order >= 3 ? 2 : 1;
}

}  // namespace images
}  // namespace hipwright_cuda
