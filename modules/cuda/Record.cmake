# What the CUDA mode knows of the whole build.

_hipwright_record_type(
  CUDA
  is_prepared is_check        # whether the language was set up, and whether this is try_compile()'s project
  sdk command openmp_library  # the SDK, its compiler with its flags, and that compiler's OpenMP runtime
  root                        # the folder that stands for NVIDIA's toolkit
  major minor capability      # the version of CUDA, and the compute capability, that the headers report
  is_capability_chosen        # whether the user chose that capability
  written_architectures       # the numbers and variables to which the user or the project sets CUDA_ARCHITECTURES
  first_flags last_flags      # what nvcc would get from outside CMake's flags
  target_scopes               # what was translated of the targets
  directory_scopes            # the same, of the variables and the imported targets
  dropped_flags               # nvcc's flags that were dropped, each with the reason
)
_hipwright_write(_HIPWRIGHT_CUDA major 12 minor 0)

function(_hipwright_cuda_version out)
  set(cuda _HIPWRIGHT_CUDA)
  _hipwright_read(cuda major minor)
  set(${out} ${cuda_major}.${cuda_minor}.0 PARENT_SCOPE)
endfunction()
