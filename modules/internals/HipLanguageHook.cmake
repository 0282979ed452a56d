# CMake has no hook before it chooses architectures for the HIP language. But it first touches the variable below.
_hipwright_include(internals/Checks)

# Calls the function from the scope that enables HIP, before CMake looks at CMAKE_HIP_ARCHITECTURES, and at other times.
function(_hipwright_before_hip_language function)
  _hipwright_watch(CMAKE_HIP_COMPILER_ROCM_ROOT ${function})
  _hipwright_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(NOT "HIP" IN_LIST languages)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _hipwright_check_hip_language_hook)
  endif()
endfunction()

function(_hipwright_check_hip_language_hook)
  _hipwright_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  _hipwright_get(was_called _HIPWRIGHT_WATCHED/CMAKE_HIP_COMPILER_ROCM_ROOT was_accessed)
  if("HIP" IN_LIST languages AND NOT was_called)
    _hipwright_report_changed_cmake(HipLanguageHook "touches CMAKE_HIP_COMPILER_ROCM_ROOT as it enables HIP")
  endif()
endfunction()
