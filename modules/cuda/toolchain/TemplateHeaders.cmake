# Writes the headers of Thrust, CUB and libcu++.
_hipwright_include(cuda/toolchain/HeaderLines)

# rocThrust has Thrust's file names, so each public header gets a wrapper that is found first. rocPRIM, which it and
# hipCUB are built on, gets the same.
function(_hipwright_write_template_library_headers folder sdk_include)
  file(GLOB_RECURSE headers RELATIVE "${sdk_include}" "${sdk_include}/thrust/*.h" "${sdk_include}/rocprim/*.hpp")
  # Only clang can read rocThrust's device back end. A host compiler gets the serial one, and no device containers.
  set(
    back_end
    "#if !defined(__HIP__) && !defined(THRUST_DEVICE_SYSTEM)\n#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP\n#endif\n"
  )
  set(
    refusal
    "#if !defined(__HIP__) && !defined(HIPWRIGHT_IN_SDK)\n#error \"Hipwright: only a CUDA source can use Thrust's device memory.\"\n#endif\n"
  )
  _hipwright_detail_include_lines(thrust_additions thrust.h)
  # Projects include these details too. rocThrust does so hundreds of times, and needs no wrapping then.
  set(details "${headers}")
  list(FILTER details INCLUDE REGEX "^thrust/(iterator/)?detail/[^/]+$")
  foreach(header IN LISTS details)
    _hipwright_sdk_include_lines(lines include_next ${header})
    file(
      WRITE "${folder}/${header}"
      "#pragma GCC system_header\n#ifdef HIPWRIGHT_IN_SDK\n#include_next <${header}>\n#else\n${back_end}${lines}#endif\n"
    )
  endforeach()
  list(FILTER headers EXCLUDE REGEX "/detail/|^thrust/system/cuda/")
  foreach(header IN LISTS headers)
    _hipwright_sdk_include_lines(lines include_next ${header})
    file(WRITE "${folder}/${header}" "#pragma GCC system_header\n${back_end}${lines}")
    if(header MATCHES "^thrust/system/hip/(.*)")
      file(WRITE "${folder}/thrust/system/cuda/${CMAKE_MATCH_1}" "#include <${header}>\n${thrust_additions}")
    elseif(header MATCHES "^thrust/(device|universal)_")
      file(APPEND "${folder}/${header}" "${refusal}")
    elseif(header STREQUAL "thrust/execution_policy.h")
      file(APPEND "${folder}/${header}" "${thrust_additions}")
    endif()
  endforeach()
  _hipwright_detail_include_lines(errors thrust_errors.h)
  if("thrust/system/hip/error.h" IN_LIST headers)
    file(APPEND "${folder}/thrust/system/cuda/error.h" "${errors}")
  endif()
  # rocThrust 3.3 includes this under a host compiler, for a pragma.
  file(WRITE "${folder}/cuda/__cccl_config" "")
  if(NOT "thrust/version.h" IN_LIST headers)
    _hipwright_write_each(
      "${folder}/thrust"
      "#error \"Hipwright: Thrust needs rocThrust, which is not in the SDK. Install librocthrust-dev, or AMD's rocthrust-dev, and configure again.\"\n"
      copy.h device_ptr.h device_vector.h execution_policy.h functional.h host_vector.h reduce.h scan.h sort.h transform.h
    )
  endif()

  file(GLOB_RECURSE headers RELATIVE "${sdk_include}/hipcub" "${sdk_include}/hipcub/*.hpp")
  list(FILTER headers EXCLUDE REGEX "^(backend/|hipcub)")
  list(TRANSFORM headers REPLACE "hpp$" "cuh")
  _hipwright_detail_include_lines(lines cub.h)
  _hipwright_write_each("${folder}/cub" "${lines}" cub.cuh version.cuh ${headers})

  set(guard "Keep the code that needs it under #ifndef __HIP__")
  string(
    CONCAT names
    "annotated_ptr atomic barrier cmath functional latch memory_resource pipeline ptx semaphore stream_ref "
    "std/array std/atomic std/barrier std/bit std/cassert std/cfloat std/chrono std/climits std/cmath std/complex "
    "std/cstddef std/cstdint std/functional std/limits std/mdspan std/optional std/span std/tuple std/type_traits "
    "std/utility"
  )
  string(REPLACE " " ";cuda/" names "cuda/${names}")
  _hipwright_refuse_headers(
    "${folder}"
    "It is part of libcu++. ${guard}, and use the standard library, whose constexpr functions work in device code here."
    ${names}
  )
endfunction()
