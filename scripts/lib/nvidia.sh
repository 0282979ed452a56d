# shellcheck shell=bash
# Installs NVIDIA's toolkit into the cache, and names it in the environment.

# shellcheck source=scripts/lib/conda.sh
source "${source_dir:?}/scripts/lib/conda.sh"

# nvcc 13 compiles none of Debian's HIP headers, and 12.9 compiles trixie's.
HIPWRIGHT_CUDA_PREFIX=$(conda_tools nvcc cuda-nvcc=12.9 cuda-cudart-dev=12.9 cuda-profiler-api=12.9)
# Of the math libraries only the headers are read.
HIPWRIGHT_CUDA_LIBRARY_PREFIX=$(conda_tools cuda-library-headers --no-deps \
  libcublas-dev=12.9 libcufft-dev=11.4 libcurand-dev=10.3.10 libcusolver-dev=11.7.5 libcusparse-dev=12.5.10)
HIPWRIGHT_NVTX_PREFIX=$(conda_tools nvtx-headers --no-deps cuda-nvtx-dev=12.9)
export HIPWRIGHT_CUDA_PREFIX HIPWRIGHT_CUDA_LIBRARY_PREFIX HIPWRIGHT_NVTX_PREFIX
