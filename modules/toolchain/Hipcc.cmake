# hipcc compiles all C++ as HIP, also CMake's test of the compiler and a project's checks, which have no launcher.
_hipwright_include(toolchain/Compilers toolchain/FlagVariables toolchain/sdk/HostOnlyFlags toolchain/sdk/Probe)

# Keeps host-only flags in CMAKE_CXX_FLAGS from the device, in the caller's scope. The project may hand that variable to
# another compiler, so it is changed only if no check could pass with it.
function(_hipwright_prepare_hipcc sdk)
  _hipwright_may_be_unset(CXX)
  _hipwright_cxx_is_hipcc(is_hipcc)
  if(NOT is_hipcc AND (CMAKE_CXX_COMPILER OR NOT DEFINED ENV{CXX}))
    return()
  elseif(NOT is_hipcc AND NOT "$ENV{CXX}" MATCHES "hipcc[^/\\\\]*( |$)")
    return()
  endif()
  _hipwright_language_flags(flags CXX)
  string(STRIP "${flags}" flags)
  _hipwright_find_host_only_flags(host_only "${flags}")
  if(host_only STREQUAL "")
    return()
  endif()

  _hipwright_read(sdk compiler flags)
  _hipwright_result_key(key hipcc_flags ${host_only} FILES "${sdk_compiler}")
  if(NOT DEFINED CACHE{${key}})
    _hipwright_probe_kernel(passed output "${sdk_compiler}" ${sdk_flags} -nogpulib ${host_only})
    set(${key} ${passed} CACHE INTERNAL "")
  endif()
  if(NOT "$CACHE{${key}}")
    # This is what CMake would put in the cache. Made first, it cannot displace the normal variable (CMP0126).
    set(CMAKE_CXX_FLAGS "${flags}" CACHE STRING "Flags used by the CXX compiler during all build types.")
    _hipwright_extend_flag_variable(CMAKE_CXX_FLAGS CMAKE_CXX_FLAGS "" "")
    _hipwright_propagate(CMAKE_CXX_FLAGS)
  endif()
endfunction()
