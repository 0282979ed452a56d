// OpenGL's buffers and images as CUDA's resources.
#pragma GCC system_header
#ifndef __CUDA_GL_INTEROP_H__
#define __CUDA_GL_INTEROP_H__

#include <GL/gl.h>

#include "cuda_runtime.h"

#include <hip/hip_gl_interop.h>

enum cudaGLDeviceList { cudaGLDeviceListAll = 1, cudaGLDeviceListCurrentFrame = 2, cudaGLDeviceListNextFrame = 3 };

static inline cudaError_t cudaGLGetDevices(unsigned* count, int* devices, unsigned room, enum cudaGLDeviceList list) {
  return hipwright_to_cudaError(hipGLGetDevices(count, devices, room, (hipGLDeviceList)list));
}

static inline cudaError_t cudaGLSetGLDevice(int device) { return cudaSetDevice(device); }

// Before version 7 HIP finds the OpenGL context only when it is asked for that context's devices.
static inline void hipwright_find_gl_context(void) {
  unsigned count = 0;
  int device = 0;
  (void)hipGLGetDevices(&count, &device, 1, hipGLDeviceListAll);
}

static inline cudaError_t cudaGraphicsGLRegisterBuffer(struct cudaGraphicsResource** resource, GLuint buffer,
                                                       unsigned flags) {
  hipwright_find_gl_context();
  return hipwright_to_cudaError(hipGraphicsGLRegisterBuffer(HIPWRIGHT_POINTER(resource), buffer, flags));
}

static inline cudaError_t cudaGraphicsGLRegisterImage(struct cudaGraphicsResource** resource, GLuint image,
                                                      GLenum target, unsigned flags) {
  hipwright_find_gl_context();
  return hipwright_to_cudaError(hipGraphicsGLRegisterImage(HIPWRIGHT_POINTER(resource), image, target, flags));
}

#endif
