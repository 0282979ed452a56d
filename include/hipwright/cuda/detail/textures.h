// CUDA's functions of texture objects. Several of HIP's ignore a level or a gradient, or gather the wrong channel.
#pragma once

#include "images.h"

namespace hipwright_cuda {
namespace images {

template <class T>
__device__ auto channel_of(int) -> decltype(T::x);
template <class T>
__device__ T channel_of(long);

// The hardware gives four words, which hold integers unless the texture gives floats.
template <class T>
__device__ __forceinline__ T as_texel(Floats4 words) {
  using Channel = decltype(channel_of<T>(0));
  static_assert(std::is_arithmetic<Channel>::value && sizeof(Channel) <= 4 && sizeof(T) <= 4 * sizeof(Channel),
                "A texel is a float or an integer of at most 32 bits, or a vector of those.");
  Channel channels[4];
  for (int i = 0; i < 4; ++i) {
    channels[i] = std::is_floating_point<Channel>::value ? static_cast<Channel>(words[i])
                                                         : static_cast<Channel>(__builtin_bit_cast(Ints4, words)[i]);
  }
  T texel;
  __builtin_memcpy(&texel, channels, sizeof texel);
  return texel;
}

// The hardware gives one for a fourth channel that the texture lacks, and CUDA zero.
__device__ __forceinline__ Floats4 padded(Handle texture, Floats4 words) {
  if (channels_of(texture.image) < 4) words.w = 0;
  return words;
}

// CUDA gathers the texels that a linear filter would mix. Under a point filter AMD's library first rounds the position
// down, which picks the same ones from half a texel further on.
__device__ inline Floats4 gather(Handle texture, Floats2 position, int channel) {
  const Descriptor image = texture.image, sampler = texture.sampler();
  const bool is_linear = sampler[2] >> 20 & 1, counts_texels = sampler[0] >> 15 & 1;
  const Floats2 size = {static_cast<float>(width_2D(image)), static_cast<float>(height_2D(image))};
  if (!is_linear) position += counts_texels ? Floats2{0.5f, 0.5f} : 0.5f / size;
  if (channel >= channels_of(image)) return Floats4{};
  return channel == 1   ? gather4g_2D(image, sampler, position)
         : channel == 2 ? gather4b_2D(image, sampler, position)
         : channel == 3 ? gather4a_2D(image, sampler, position)
                        : gather4r_2D(image, sampler, position);
}

// A negative layer is past the last.
__device__ __forceinline__ float layer_at(int layer) { return static_cast<float>(static_cast<unsigned>(layer)); }

}  // namespace images
}  // namespace hipwright_cuda

// The third overload keeps HIP's texture references, which CUDA no longer has.
#define HIPWRIGHT_TEXTURE(needs, name, words, ...)                                           \
  template <class T>                                                                         \
  __device__ needs T name(hipwright_cuda::images::Handle object, __VA_ARGS__) {              \
    using namespace hipwright_cuda::images;                                                  \
    return as_texel<T>(words);                                                               \
  }                                                                                          \
  template <class T>                                                                         \
  __device__ needs void name(T* texel, hipwright_cuda::images::Handle object, __VA_ARGS__) { \
    using namespace hipwright_cuda::images;                                                  \
    *texel = as_texel<T>(words);                                                             \
  }                                                                                          \
  template <class Reference, class... Arguments, class = decltype(Reference::textureObject)> \
  __device__ auto name(const Reference& reference, Arguments... arguments)                   \
      -> decltype(name##_of_hip(reference, arguments...)) {                                  \
    return name##_of_hip(reference, arguments...);                                           \
  }
#define HIPWRIGHT_SAMPLE(function, ...) padded(object, function(object.image, object.sampler(), __VA_ARGS__))

#ifdef __gfx90a__
#define HIPWRIGHT_NEEDS_MIPMAPS HIPWRIGHT_REFUSED("this GPU's texture units have no mipmaps and cannot gather")
#else
#define HIPWRIGHT_NEEDS_MIPMAPS HIPWRIGHT_NEEDS_IMAGES
#endif

// clang-format off
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_IMAGES, tex1Dfetch, padded(object, load_1Db(object.image, x)), int x)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_IMAGES, tex1D, HIPWRIGHT_SAMPLE(sample_1D, x), float x)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_IMAGES, tex2D, HIPWRIGHT_SAMPLE(sample_2D, Floats2{x, y}), float x, float y)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_IMAGES, tex3D, HIPWRIGHT_SAMPLE(sample_3D, Floats4{x, y, z, 0}),
                  float x, float y, float z)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_IMAGES, tex1DLayered, HIPWRIGHT_SAMPLE(sample_1Da, Floats2{x, layer_at(layer)}),
                  float x, int layer)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_IMAGES, tex2DLayered, HIPWRIGHT_SAMPLE(sample_2Da, Floats4{x, y, layer_at(layer), 0}),
                  float x, float y, int layer)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_IMAGES, texCubemap, HIPWRIGHT_SAMPLE(sample_CM, Floats4{x, y, z, 0}),
                  float x, float y, float z)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_IMAGES, texCubemapLayered,
                  HIPWRIGHT_SAMPLE(sample_CMa, Floats4{x, y, z, layer_at(layer)}),
                  float x, float y, float z, int layer)

HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex2Dgather, gather(object, Floats2{x, y}, channel),
                  float x, float y, int channel = 0)

HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex1DLod, HIPWRIGHT_SAMPLE(sample_lod_1D, x, level), float x, float level)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex2DLod, HIPWRIGHT_SAMPLE(sample_lod_2D, Floats2{x, y}, level),
                  float x, float y, float level)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex3DLod, HIPWRIGHT_SAMPLE(sample_lod_3D, Floats4{x, y, z, 0}, level),
                  float x, float y, float z, float level)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex1DLayeredLod,
                  HIPWRIGHT_SAMPLE(sample_lod_1Da, Floats2{x, layer_at(layer)}, level),
                  float x, int layer, float level)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex2DLayeredLod,
                  HIPWRIGHT_SAMPLE(sample_lod_2Da, Floats4{x, y, layer_at(layer), 0}, level),
                  float x, float y, int layer, float level)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, texCubemapLod, HIPWRIGHT_SAMPLE(sample_lod_CM, Floats4{x, y, z, 0}, level),
                  float x, float y, float z, float level)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, texCubemapLayeredLod,
                  HIPWRIGHT_SAMPLE(sample_lod_CMa, Floats4{x, y, z, layer_at(layer)}, level),
                  float x, float y, float z, int layer, float level)

HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex1DGrad, HIPWRIGHT_SAMPLE(sample_grad_1D, x, dx, dy),
                  float x, float dx, float dy)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex2DGrad,
                  HIPWRIGHT_SAMPLE(sample_grad_2D, Floats2{x, y}, Floats2{dx.x, dx.y}, Floats2{dy.x, dy.y}),
                  float x, float y, float2 dx, float2 dy)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex3DGrad,
                  HIPWRIGHT_SAMPLE(sample_grad_3D, Floats4{x, y, z, 0}, Floats4{dx.x, dx.y, dx.z, 0},
                                   Floats4{dy.x, dy.y, dy.z, 0}),
                  float x, float y, float z, float4 dx, float4 dy)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex1DLayeredGrad,
                  HIPWRIGHT_SAMPLE(sample_grad_1Da, Floats2{x, layer_at(layer)}, dx, dy),
                  float x, int layer, float dx, float dy)
HIPWRIGHT_TEXTURE(HIPWRIGHT_NEEDS_MIPMAPS, tex2DLayeredGrad,
                  HIPWRIGHT_SAMPLE(sample_grad_2Da, Floats4{x, y, layer_at(layer), 0}, Floats2{dx.x, dx.y},
                                   Floats2{dy.x, dy.y}),
                  float x, float y, int layer, float2 dx, float2 dy)
// clang-format on

template <class T = void, class... Arguments>
__device__ T texCubemapGrad(Arguments...) HIPWRIGHT_REFUSED("AMD's library cannot sample a cubemap with gradients");
template <class T = void, class... Arguments>
__device__ T texCubemapLayeredGrad(Arguments...)
    HIPWRIGHT_REFUSED("AMD's library cannot sample a cubemap with gradients");

#undef HIPWRIGHT_NEEDS_MIPMAPS
#undef HIPWRIGHT_SAMPLE
#undef HIPWRIGHT_TEXTURE
