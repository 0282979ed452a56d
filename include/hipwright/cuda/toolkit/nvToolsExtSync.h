// NVTX 2 had its headers here.
#include "nvtx3/nvToolsExtSync.h"
