// NVTX 2 had its headers here.
#include "nvtx3/nvToolsExtCudaRt.h"
