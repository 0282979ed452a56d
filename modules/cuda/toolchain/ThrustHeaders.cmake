# Writes Thrust's headers. rocThrust has Thrust's file names, so each gets a wrapper that is found first.
_hipwright_include(cuda/toolchain/HeaderLines)

# The public headers of CUDA's template libraries follow the arguments.
function(_hipwright_write_thrust_headers folder sdk_include)
  set(public "${ARGN}")
  list(FILTER public INCLUDE REGEX "^thrust/")
  _hipwright_wrap_rocprim("${folder}" "${sdk_include}")
  if(EXISTS "${sdk_include}/thrust/version.h")
    file(STRINGS "${sdk_include}/thrust/version.h" definition REGEX "^#define THRUST_VERSION [0-9]")
    string(REGEX MATCH "[0-9]+" version "${definition}")
    _hipwright_refuse_headers("${folder}" "The installed rocThrust lacks it. A later ROCm may have it." ${public})
    _hipwright_wrap_rocthrust("${folder}" "${sdk_include}" "${version}")
  else()
    # The Thrust of CUDA 12.0. A project that looks for it then configures, and its compile says what to install.
    set(version 200001)
    _hipwright_write_each(
      "${folder}"
      "#error \"Hipwright: Thrust needs rocThrust, which is not in the SDK. Install librocthrust-dev, or AMD's rocthrust-dev, and configure again.\"\n"
      ${public}
    )
  endif()
  file(
    APPEND "${folder}/thrust/version.h"
    "// Build scripts read these lines.\n#if 0\n#define THRUST_VERSION ${version}\n#define THRUST_PATCH_NUMBER 0\n#endif\n"
  )
endfunction()

# Gives a wrapper's text. The SDK includes its own details hundreds of times, and they need no wrapping then.
function(_hipwright_template_wrapper out header start)
  _hipwright_sdk_include_lines(lines include_next ${header})
  string(
    CONCAT text
    "#pragma GCC system_header\n#ifdef HIPWRIGHT_IN_SDK\n#include_next <${header}>\n"
    "#else\n${start}${lines}#include <hipwright_cuda/targets.h>\n#endif\n"
  )
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# rocThrust and hipCUB are built on rocPRIM.
function(_hipwright_wrap_rocprim folder sdk_include)
  file(GLOB_RECURSE headers RELATIVE "${sdk_include}" "${sdk_include}/rocprim/*.hpp")
  list(FILTER headers EXCLUDE REGEX "/detail/")
  _hipwright_detail_include_lines(stand_in thrust/rocprim_for_hosts.h)
  foreach(header IN LISTS headers)
    _hipwright_template_wrapper(text ${header} "")
    if(header STREQUAL "rocprim/type_traits.hpp")
      set(text "#if !defined(__clang__) && defined(THRUST_VERSION)\n${stand_in}#else\n${text}#endif\n")
    endif()
    file(WRITE "${folder}/${header}" "${text}")
  endforeach()
endfunction()

# What an exception of Thrust's says names CUDA's error.
function(_hipwright_with_cudas_error_texts out text)
  foreach(name IN ITEMS GetErrorName GetErrorString)
    string(PREPEND text "#pragma push_macro(\"hip${name}\")\n#define hip${name} cuda${name}\n")
    string(APPEND text "#pragma pop_macro(\"hip${name}\")\n")
  endforeach()
  set(${out} "#include <cuda_runtime.h>\n${text}" PARENT_SCOPE)
endfunction()

function(_hipwright_wrap_rocthrust folder sdk_include version)
  # As with NVIDIA's Thrust, a C++ source has the types of the device's system, and cannot run its algorithms.
  set(host_system CUDA)
  set(host_refusal "")
  if(version GREATER 200500)
    # A later rocThrust has more of rocPRIM in its common headers than rocprim_for_hosts.h stands in for.
    set(host_system CPP)
    set(
      host_refusal
      "#if defined(HIPWRIGHT_CHOSE_THRUSTS_SYSTEM) && !defined(HIPWRIGHT_IN_SDK)\n#error \"Hipwright: with this rocThrust, only a CUDA source can use Thrust's device memory.\"\n#endif\n"
    )
  endif()
  string(
    CONCAT start
    "#if !defined(__HIP__) && !defined(THRUST_DEVICE_SYSTEM)\n#define HIPWRIGHT_CHOSE_THRUSTS_SYSTEM\n"
    "#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_${host_system}\n#endif\n"
  )
  file(GLOB_RECURSE headers RELATIVE "${sdk_include}" "${sdk_include}/thrust/*.h")
  set(nvidias "${headers}")
  list(FILTER nvidias INCLUDE REGEX "^thrust/system/cuda/")
  _hipwright_refuse_headers("${folder}" "It is a detail of NVIDIA's back end. Use Thrust's algorithms." ${nvidias})
  list(FILTER headers EXCLUDE REGEX "^thrust/system/cuda/")
  foreach(header IN LISTS headers)
    _hipwright_template_wrapper(text ${header} "${start}")
    if(header MATCHES "^thrust/system/hip/(.*)")
      file(WRITE "${folder}/thrust/system/cuda/${CMAKE_MATCH_1}" "#include <${header}>\n")
    elseif(header MATCHES "^thrust/(device|universal)_")
      string(APPEND text "${host_refusal}")
    endif()
    if(header MATCHES "/nv/target.h$")
      # This lesser copy would redefine half of libhipcxx's macros.
      set(text "#include <nv/target>\n#ifndef NV_IF_TARGET\n${text}#endif\n")
    elseif(header STREQUAL "thrust/system/hip/error.h")
      _hipwright_with_cudas_error_texts(text "${text}")
    endif()
    file(WRITE "${folder}/${header}" "${text}")
  endforeach()
  _hipwright_detail_include_lines(namespaces thrust/namespaces.h)
  _hipwright_detail_include_lines(errors thrust/errors.h)
  file(APPEND "${folder}/thrust/system/hip/config.h" "${namespaces}")
  file(APPEND "${folder}/thrust/system/hip/error.h" "${errors}")
  if(version LESS_EQUAL 200500)
    _hipwright_detail_include_lines(identity thrust/identity.h)
    file(APPEND "${folder}/thrust/detail/type_traits/result_of_adaptable_function.h" "${identity}")
  endif()
  # rocThrust 3.3 includes this under a host compiler, for a pragma.
  file(WRITE "${folder}/cuda/__cccl_config" "")
endfunction()
