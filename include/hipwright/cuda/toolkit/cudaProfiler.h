// <cuda.h> has the functions that start and stop a profiler.
#include "cuda.h"
