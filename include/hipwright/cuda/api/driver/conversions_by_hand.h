// A failure of the driver's is not the runtime's last error.
static inline CUresult hipwright_to_CUresult(hipError_t status) {
  if (status != hipSuccess) (void)hipGetLastError();
  return hipwright_plain_to_CUresult(status);
}
