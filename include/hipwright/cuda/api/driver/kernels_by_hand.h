// The options are for NVIDIA's compiler of PTX. A code object is already compiled, so its logs are empty.
static inline CUresult cuModuleLoadDataEx(CUmodule* module, const void* image, unsigned count, CUjit_option* options,
                                          void** values) {
  unsigned i;
  for (i = 0; i < count; ++i) {
    const int is_log = options[i] == CU_JIT_INFO_LOG_BUFFER || options[i] == CU_JIT_ERROR_LOG_BUFFER;
    if (is_log && values[i]) *(char*)values[i] = 0;
    if (options[i] == CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES || options[i] == CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES ||
        options[i] == CU_JIT_WALL_TIME) {
      values[i] = 0;
    }
  }
  return cuModuleLoadData(module, image);
}

static inline CUresult cuLaunchKernel(CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                                      unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared,
                                      CUstream stream, void** arguments, void** extra) {
  const dim3 grid = {grid_x, grid_y, grid_z}, block = {block_x, block_y, block_z};
  if (function && !hipwright_is_launchable(grid, block)) return CUDA_ERROR_INVALID_VALUE;
  return hipwright_to_CUresult(hipwright_launch_status(
      hipModuleLaunchKernel((hipFunction_t)function, grid_x, grid_y, grid_z, block_x, block_y, block_z, shared,
                            hipwright_stream(stream), arguments, hipwright_extra(extra))));
}

static inline CUresult cuLaunchKernelEx(const CUlaunchConfig* how, CUfunction function, void** arguments,
                                        void** extra) {
  struct hipwright_launch_needs needs = {0, {0, 0}};
  cudaError_t error = how && (how->attrs || !how->numAttrs) ? cudaSuccess : cudaErrorInvalidValue;
  unsigned i;
  for (i = 0; !error && i < how->numAttrs; ++i) {
    cudaLaunchAttributeValue value;
    HIPWRIGHT_SAME_SIZE(value, how->attrs[i].value);
    memcpy(&value, &how->attrs[i].value, sizeof value);
    error = hipwright_read_launch_attribute(&needs, how->attrs[i].id, &value);
  }
  // HIP's cooperative launch takes no packed arguments.
  if (!error && needs.is_cooperative && hipwright_extra(extra)) error = cudaErrorNotSupported;
  if (error) return (CUresult)error;
  const CUresult status =
      needs.is_cooperative
          ? cuLaunchCooperativeKernel(function, how->gridDimX, how->gridDimY, how->gridDimZ, how->blockDimX,
                                      how->blockDimY, how->blockDimZ, how->sharedMemBytes, how->hStream, arguments)
          : cuLaunchKernel(function, how->gridDimX, how->gridDimY, how->gridDimZ, how->blockDimX, how->blockDimY,
                           how->blockDimZ, how->sharedMemBytes, how->hStream, arguments, extra);
  return status ? status : hipwright_to_CUresult(hipwright_record_launch_events(&needs, how->hStream));
}

// The corrections are those of cudaFuncGetAttributes().
static inline CUresult cuFuncGetAttribute(int* value, CUfunction_attribute attribute, CUfunction function) {
  const CUresult status = hipwright_plain_cuFuncGetAttribute(value, attribute, function);
  if (status) return status;
  if (attribute == CU_FUNC_ATTRIBUTE_PTX_VERSION || attribute == CU_FUNC_ATTRIBUTE_BINARY_VERSION) {
    *value = HIPWRIGHT_CUDA_ARCH / 10;
  }
  if (attribute == CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES) *value = 0;
  if (attribute == CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) *value = cudaSharedmemCarveoutDefault;
  return status;
}

// A kernel may always use all of a block's shared memory, so there is nothing to set.
static inline CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value) {
  int device = 0, most = 0, taken = 0;
  CUresult status = function ? cuCtxGetDevice(&device) : CUDA_ERROR_INVALID_HANDLE;
  if (!status) status = cuDeviceGetAttribute(&most, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, device);
  if (!status) status = cuFuncGetAttribute(&taken, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function);
  if (status) return status;
  const int is_valid =
      attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
          ? value >= 0 && value <= most - taken
          : attribute == CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT && value >= -1 && value <= 100;
  return is_valid ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

// Finds the largest block with which the most threads are resident. HIP's own ignores the kernel's launch bounds.
static inline CUresult cuOccupancyMaxPotentialBlockSizeWithFlags(int* grid, int* block, CUfunction function,
                                                                 CUoccupancyB2DSize shared_size, size_t shared,
                                                                 int limit, unsigned flags) {
  int device = 0, processors = 0, largest = 0, most_resident = 0;
  CUresult status = grid && block ? cuCtxGetDevice(&device) : CUDA_ERROR_INVALID_VALUE;
  if (!status) status = cuDeviceGetAttribute(&processors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device);
  if (!status) status = cuFuncGetAttribute(&largest, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function);
  if (status) return status;
  *grid = *block = 0;
  int threads;
  for (threads = limit && limit < largest ? limit : largest; threads > 0 && !status;
       threads = (threads - 1) / 32 * 32) {
    int blocks = 0;
    status = cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, function, threads,
                                                                  shared_size ? shared_size(threads) : shared, flags);
    if (blocks * threads <= most_resident) continue;
    most_resident = blocks * threads;
    *grid = blocks * processors;
    *block = threads;
  }
  return status;
}

static inline CUresult cuOccupancyMaxPotentialBlockSize(int* grid, int* block, CUfunction function,
                                                        CUoccupancyB2DSize shared_size, size_t shared, int limit) {
  return cuOccupancyMaxPotentialBlockSizeWithFlags(grid, block, function, shared_size, shared, limit, 0);
}

// HIP's own takes a kernel's address, and not a CUfunction.
static inline CUresult cuOccupancyAvailableDynamicSMemPerBlock(size_t* size, CUfunction function, int blocks,
                                                               int threads) {
  int resident = 0;
  CUresult status = size && blocks > 0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
  if (!status) *size = 0;
  size_t step;
  for (step = 1 << 20; step && !status; step /= 2) {
    status = cuOccupancyMaxActiveBlocksPerMultiprocessor(&resident, function, threads, *size + step);
    if (resident >= blocks) *size += step;
  }
  return status;
}
