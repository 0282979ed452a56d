# A CUDA project may include ROCm's headers itself, under `#ifdef __HIP__`, and they need AMD's macros. So each gets a
# wrapper that is found first, and that puts it between enter_sdk.h and leave_sdk.h.
_hipwright_include(cuda/toolchain/AmdMacros)

# Gives the folders of ROCm's libraries. Those of rocThrust and rocPRIM are wrapped together with Thrust's names.
function(_hipwright_rocm_header_folders out sdk_include)
  file(GLOB folders RELATIVE "${sdk_include}" "${sdk_include}/*")
  set(libraries "alution|blas|decode|fft|jpeg|rand|shmem|solver|sparse|wmma")
  list(FILTER folders INCLUDE REGEX "^(hip[-A-Za-z]*|roc(${libraries})|rccl|miopen|ck|ck_tile)$")
  list(REMOVE_ITEM folders hipwright hipify)
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# rocRAND's counting generators index their vectors, which only HIP's class allows.
function(_hipwright_with_hips_vectors out lines)
  foreach(name IN ITEMS uint2 uint4 ulonglong2 ulonglong4)
    string(
      PREPEND lines
      "#pragma push_macro(\"${name}\")\n#if defined(__CUDA_RUNTIME_API_H__) && !defined(${name})\n"
      "typedef HIP_vector_type<decltype(${name}::x), sizeof(${name}) / sizeof(${name}::x)> ${name}_of_hip;\n"
      "#define ${name} ${name}_of_hip\n#endif\n"
    )
    string(APPEND lines "#pragma pop_macro(\"${name}\")\n")
  endforeach()
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()

function(_hipwright_write_rocm_wrappers folder sdk_include)
  _hipwright_write_amd_macro_headers("${folder}/hipwright_cuda")
  _hipwright_write_common_name_headers("${folder}/hipwright_cuda")
  _hipwright_rocm_header_folders(patterns "${sdk_include}")
  list(TRANSFORM patterns REPLACE ".+" "${sdk_include}/\\0/*.h;${sdk_include}/\\0/*.hpp")
  set(headers "")
  if(patterns)
    file(GLOB_RECURSE headers RELATIVE "${sdk_include}" ${patterns})
  endif()
  list(
    FILTER headers
    EXCLUDE
    REGEX "/(backend|detail|impl|internal|hcc_detail|nvcc_detail|nvidia_detail)/|^hip/hip_version"
  )
  set(detail "../../../hipwright/cuda/detail")
  foreach(header IN LISTS headers)
    # What enter_sdk.h sets aside in these headers is defined by ours.
    set(ours "")
    if(header MATCHES "^hip/amd_detail/amd_hip_(fp16|bf16|fp8)\\.h$")
      set(ours "#include <hip/hip_${CMAKE_MATCH_1}.h>\n")
    elseif(header MATCHES "^hipcub/" AND NOT header MATCHES "version")
      set(ours "#include <cub/cub.cuh>\n")
    endif()
    set(next "#include_next <${header}>\n")
    if(header MATCHES "^rocrand/rocrand_(philox|threefry)")
      _hipwright_with_hips_vectors(next "${next}")
    endif()
    # A HIP source that does not use CUDA's headers stays as it is.
    file(
      WRITE "${folder}/${header}"
      "#pragma GCC system_header\n"
      "#if defined(HIPWRIGHT_IN_SDK) || (defined(__HIP__) && !defined(__CUDA_RUNTIME_API_H__))\n"
      "${next}#else\n"
      "#ifndef __CUDA_RUNTIME_API_H__\n#include <cuda_runtime.h>\n#endif\n${ours}"
      "#include <${detail}/enter_sdk.h>\n${next}#include <${detail}/leave_sdk.h>\n"
      "#endif\n"
    )
  endforeach()
endfunction()
