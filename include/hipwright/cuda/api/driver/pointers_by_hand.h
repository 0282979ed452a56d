// HIP writes through both pointers, null or not.
static inline CUresult cuMemGetAddressRange_v2(CUdeviceptr* start, size_t* size, CUdeviceptr pointer) {
  void* found = 0;
  size_t bytes = 0;
  if (!start && !size) return CUDA_SUCCESS;
  const CUresult status = hipwright_to_CUresult(hipMemGetAddressRange(&found, &bytes, (void*)pointer));
  // Registered memory has no address of the device's in HIP's record.
  if (!status && !found) (void)hipPointerGetAttribute(&found, HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, (void*)pointer);
  if (!status && start) *start = (CUdeviceptr)found;
  if (!status && size) *size = bytes;
  return status;
}

// HIP's own has other numbers for the types of memory, and writes fewer bytes than CUDA's. For memory that the runtime
// does not know this gives CUDA's defaults.
static inline CUresult hipwright_pointer_attribute(void* result, CUpointer_attribute attribute, CUdeviceptr address) {
  void* const pointer = (void*)address;
  const enum cudaMemoryType type = hipwright_memory_type(pointer);
  hipPointerAttribute_t is;
  unsigned number = 0;
  if (!result) return CUDA_ERROR_INVALID_VALUE;
  memset(&is, 0, sizeof is);
  if (type) (void)hipPointerGetAttributes(&is, pointer);
  switch ((int)attribute) {
    case CU_POINTER_ATTRIBUTE_CONTEXT:
      *(CUcontext*)result = 0;
      return type ? cuDevicePrimaryCtxRetain((CUcontext*)result, is.device) : CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
      memcpy(result, &is.devicePointer, sizeof pointer);
      return CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_HOST_POINTER:
      memcpy(result, type ? &is.hostPointer : &pointer, sizeof pointer);
      return CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
      return type ? cuMemGetAddressRange_v2((CUdeviceptr*)result, 0, address) : CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
      return type ? cuMemGetAddressRange_v2(0, (size_t*)result, address) : CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_BUFFER_ID:
      memset(result, 0, sizeof(unsigned long long));
      return type ? hipwright_plain_cuPointerGetAttribute(result, attribute, address) : CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
      memset(result, 0, sizeof(unsigned long long));
      return CUDA_SUCCESS;
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
      number = type == cudaMemoryTypeHost ? CU_MEMORYTYPE_HOST : type ? CU_MEMORYTYPE_DEVICE : 0;
      break;
    case CU_POINTER_ATTRIBUTE_SYNC_MEMOPS:
      if (type) hipwright_plain_cuPointerGetAttribute(&number, attribute, address);
      number |= type == cudaMemoryTypeManaged;
      break;
    case CU_POINTER_ATTRIBUTE_IS_MANAGED:
      number = type == cudaMemoryTypeManaged;
      break;
    case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
      number = (unsigned)(type ? is.device : CU_DEVICE_INVALID);
      break;
    case CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE:
      number = type == cudaMemoryTypeDevice;
      break;
    case CU_POINTER_ATTRIBUTE_MAPPED:
      number = type != cudaMemoryTypeUnregistered;
      break;
    case CU_POINTER_ATTRIBUTE_ACCESS_FLAGS:
      number = type ? CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE : CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE;
      break;
    case CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE:
    case CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE:
      break;
    default:
      return CUDA_ERROR_INVALID_VALUE;
  }
  memcpy(result, &number, sizeof number);
  return CUDA_SUCCESS;
}

static inline CUresult cuPointerGetAttribute(void* result, CUpointer_attribute attribute, CUdeviceptr pointer) {
  const enum cudaMemoryType type = hipwright_memory_type((void*)pointer);
  if (!type || (type == cudaMemoryTypeDevice && attribute == CU_POINTER_ATTRIBUTE_HOST_POINTER)) {
    return CUDA_ERROR_INVALID_VALUE;
  }
  return hipwright_pointer_attribute(result, attribute, pointer);
}

static inline CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute* attributes, void** results,
                                              CUdeviceptr pointer) {
  CUresult status = count && attributes && results ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
  unsigned i;
  for (i = 0; i < count && !status; ++i) {
    status = hipwright_pointer_attribute(results[i], attributes[i], pointer);
  }
  return status;
}
