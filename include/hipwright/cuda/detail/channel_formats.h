// cudaCreateChannelDesc<T>() and its kin, which describe the elements of an array or a texture.
#pragma once

template <class T>
inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  return {0, 0, 0, 0, cudaChannelFormatKindNone};
}

#define HIPWRIGHT_FORMAT(bits, count, kind) \
  {bits, (count > 1) * bits, (count > 2) * bits, (count > 3) * bits, cudaChannelFormatKind##kind}
#define HIPWRIGHT_FORMAT_OF(T, count, kind)                           \
  template <>                                                         \
  inline cudaChannelFormatDesc cudaCreateChannelDesc<T>() {           \
    return HIPWRIGHT_FORMAT(int(8 * sizeof(T) / count), count, kind); \
  }
#define HIPWRIGHT_FORMATS(T, name, kind) \
  HIPWRIGHT_FORMAT_OF(T, 1, kind)        \
  HIPWRIGHT_FORMAT_OF(name##1, 1, kind)  \
  HIPWRIGHT_FORMAT_OF(name##2, 2, kind)  \
  HIPWRIGHT_FORMAT_OF(name##4, 4, kind)
HIPWRIGHT_FORMAT_OF(char, 1, Signed)
HIPWRIGHT_FORMATS(signed char, char, Signed)
HIPWRIGHT_FORMATS(unsigned char, uchar, Unsigned)
HIPWRIGHT_FORMATS(short, short, Signed)
HIPWRIGHT_FORMATS(unsigned short, ushort, Unsigned)
HIPWRIGHT_FORMATS(int, int, Signed)
HIPWRIGHT_FORMATS(unsigned, uint, Unsigned)
HIPWRIGHT_FORMATS(float, float, Float)
#ifndef __LP64__
HIPWRIGHT_FORMATS(long, long, Signed)
HIPWRIGHT_FORMATS(unsigned long, ulong, Unsigned)
#endif

static inline cudaChannelFormatDesc cudaCreateChannelDescHalf() { return HIPWRIGHT_FORMAT(16, 1, Float); }
static inline cudaChannelFormatDesc cudaCreateChannelDescHalf1() { return HIPWRIGHT_FORMAT(16, 1, Float); }
static inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() { return HIPWRIGHT_FORMAT(16, 2, Float); }
static inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() { return HIPWRIGHT_FORMAT(16, 4, Float); }

#undef HIPWRIGHT_FORMATS
#undef HIPWRIGHT_FORMAT_OF
#undef HIPWRIGHT_FORMAT
