// HIP's setters take the runtime's enums, whose values are the driver's.

static inline CUresult cuTexRefSetAddressMode(CUtexref texture, int dimension, CUaddress_mode mode) {
  if (!texture) return CUDA_ERROR_INVALID_HANDLE;
  return hipwright_to_CUresult(
      hipTexRefSetAddressMode(HIPWRIGHT_POINTER(texture), dimension, (enum hipTextureAddressMode)mode));
}

static inline CUresult cuTexRefSetFilterMode(CUtexref texture, CUfilter_mode mode) {
  if (!texture) return CUDA_ERROR_INVALID_HANDLE;
  return hipwright_to_CUresult(hipTexRefSetFilterMode(HIPWRIGHT_POINTER(texture), (enum hipTextureFilterMode)mode));
}

static inline CUresult cuTexRefSetMipmapFilterMode(CUtexref texture, CUfilter_mode mode) {
  if (!texture) return CUDA_ERROR_INVALID_HANDLE;
  return hipwright_to_CUresult(
      hipTexRefSetMipmapFilterMode(HIPWRIGHT_POINTER(texture), (enum hipTextureFilterMode)mode));
}

// HIP's getters for mipmaps always fail, and that of the address mode fails for the third dimension.

static inline CUresult hipwright_check_getter(CUtexref texture, int are_arguments_valid) {
  return !texture ? CUDA_ERROR_INVALID_HANDLE : are_arguments_valid ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static inline CUresult cuTexRefGetAddressMode(CUaddress_mode* mode, CUtexref texture, int dimension) {
  const CUresult status = hipwright_check_getter(texture, mode && dimension >= 0 && dimension < 3);
  if (!status) *mode = (CUaddress_mode)((struct textureReference*)texture)->addressMode[dimension];
  return status;
}

static inline CUresult cuTexRefGetMipmapFilterMode(CUfilter_mode* mode, CUtexref texture) {
  const CUresult status = hipwright_check_getter(texture, mode != 0);
  if (!status) *mode = (CUfilter_mode)((struct textureReference*)texture)->mipmapFilterMode;
  return status;
}

static inline CUresult cuTexRefGetMipmapLevelBias(float* bias, CUtexref texture) {
  const CUresult status = hipwright_check_getter(texture, bias != 0);
  if (!status) *bias = ((struct textureReference*)texture)->mipmapLevelBias;
  return status;
}

static inline CUresult cuTexRefGetMipmapLevelClamp(float* least, float* greatest, CUtexref texture) {
  const CUresult status = hipwright_check_getter(texture, least && greatest);
  if (!status) *least = ((struct textureReference*)texture)->minMipmapLevelClamp;
  if (!status) *greatest = ((struct textureReference*)texture)->maxMipmapLevelClamp;
  return status;
}

// The limit is the same for every format.
static inline CUresult cuDeviceGetTexture1DLinearMaxWidth(size_t* width, CUarray_format format, unsigned channels,
                                                          CUdevice device) {
  int elements = 0;
  const CUresult status =
      cuDeviceGetAttribute(width ? &elements : 0, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH, device);
  if (!status) *width = (size_t)elements;
  return status;
}
