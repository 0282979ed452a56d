# Writes CUB's headers, which lead to include/hipwright/cuda/detail/cub.h and its parts.
_hipwright_include(cuda/toolchain/HeaderLines)

# The public headers of CUDA's template libraries follow the arguments.
function(_hipwright_write_cub_headers folder sdk_include)
  set(public "${ARGN}")
  list(FILTER public INCLUDE REGEX "^cub/")
  _hipwright_detail_include_lines(whole cub.h)
  if(EXISTS "${sdk_include}/hipcub/hipcub.hpp")
    _hipwright_refuse_headers("${folder}" "The installed hipCUB lacks it. A later ROCm may have it." ${public})
    file(GLOB_RECURSE headers RELATIVE "${sdk_include}/hipcub" "${sdk_include}/hipcub/*.hpp")
    list(FILTER headers EXCLUDE REGEX "^(backend/|hipcub)")
    list(TRANSFORM headers REPLACE "(.*)hpp$" "cub/\\1cuh")
  else()
    set(headers "${public}")
  endif()
  list(FILTER public INCLUDE REGEX "/(agent|dispatch|host)/|vsmem")
  _hipwright_refuse_headers("${folder}" "It is a detail of NVIDIA's CUB. Use the Device and Block classes." ${public})
  _hipwright_write_each("${folder}" "${whole}" cub/cub.cuh cub/util_math.cuh cub/util_temporary_storage.cuh ${headers})

  # These hold no device code, so C++ sources include them too.
  set(
    configuration
    config
    util_arch
    util_compiler
    util_cpp_dialect
    util_debug
    util_device
    util_macro
    util_namespace
  )
  list(TRANSFORM configuration REPLACE ".+" "cub/\\0.cuh")
  _hipwright_detail_include_lines(host cub/host.h)
  _hipwright_detail_include_lines(allocator cub/allocator_for_hosts.h)
  _hipwright_write_each("${folder}" "#ifdef __HIP__\n${whole}#else\n${host}#endif\n" ${configuration})
  file(WRITE "${folder}/cub/util_allocator.cuh" "#ifdef __HIP__\n${whole}#else\n${allocator}#endif\n")
  file(
    WRITE "${folder}/cub/version.cuh"
    "// The CUB of CUDA 12.0. Build scripts read these lines too.\n#pragma once\n#define CUB_VERSION 200001\n"
    "#define CUB_MAJOR_VERSION 2\n#define CUB_MINOR_VERSION 0\n#define CUB_SUBMINOR_VERSION 1\n#define CUB_PATCH_NUMBER 0\n"
  )
endfunction()
