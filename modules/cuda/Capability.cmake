# The compute capability that CUDA's headers claim.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../support/Records.cmake")

#[=[.md:
## HIPWRIGHT_CUDA_CAPABILITY

A variable: the compute capability that `__CUDA_ARCH__` and the device's properties claim, such as `80`, `8.0` or
`sm_80`. The default is 61. It chooses among a project's own code paths, and adds no feature of that GPU. Set it
before CUDA is enabled. See [the macros](cuda.md#headers).
#]=]

# 6.1 is the last whose warps run in lockstep and have no tensor cores, so code that tests for it takes paths that AMD
# GPUs can follow.
function(_hipwright_settle_cuda_capability out text)
  string(STRIP "${text}" text)
  string(TOLOWER "${text}" typed)
  if(typed STREQUAL "")
    set(capability 61)
  elseif(typed MATCHES "^(sm_?|compute_)?([5-9]|1[0-9])\\.?([0-9])[af]?$")
    set(capability "${CMAKE_MATCH_2}${CMAKE_MATCH_3}")
    _hipwright_write(_HIPWRIGHT_CUDA is_capability_chosen TRUE)
  else()
    message(
      FATAL_ERROR
      "Hipwright: HIPWRIGHT_CUDA_CAPABILITY is '${text}', which is not one compute capability of 5.0 or later. Write "
      "it as 61 or 8.0."
    )
  endif()
  _hipwright_write(_HIPWRIGHT_CUDA capability ${capability})
  set(${out} "${capability}" PARENT_SCOPE)
endfunction()

# Tells whether the project may have no code for the default capability, because it names only later GPUs.
function(_hipwright_doubts_cuda_capability out)
  set(cuda _HIPWRIGHT_CUDA)
  _hipwright_read(cuda asked_architectures capability is_capability_chosen)
  _hipwright_get(dropped _HIPWRIGHT_NVCC dropped)
  string(REGEX MATCHALL "(compute|sm)_[0-9]+|native" in_flags "${dropped}")
  list(TRANSFORM cuda_asked_architectures REPLACE "^all.*" "${cuda_capability}")
  string(REGEX MATCHALL "[0-9]+|native" named "${cuda_asked_architectures};${in_flags}")
  list(SORT named COMPARE NATURAL)
  set(${out} FALSE PARENT_SCOPE)
  if(NOT cuda_is_capability_chosen AND named MATCHES "^[^;]+" AND NOT CMAKE_MATCH_0 LESS_EQUAL cuda_capability)
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
