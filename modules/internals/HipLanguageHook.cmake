# CMake has no hooks while it enables the HIP language. But it touches the variables below at the right moments.
_hipwright_include(internals/Checks)

# Calls the function from the scope that enables HIP, before CMake runs the compiler, and at other times.
function(_hipwright_before_hip_identification function)
  _hipwright_watch_hip_language(CMAKE_HIP_COMPILER_ID_RUN ${function})
endfunction()

# Calls the function from the scope that enables HIP, before CMake looks at CMAKE_HIP_ARCHITECTURES, and at other times.
function(_hipwright_before_hip_language function)
  _hipwright_watch_hip_language(CMAKE_HIP_COMPILER_ROCM_ROOT ${function})
endfunction()

function(_hipwright_watch_hip_language variable function)
  _hipwright_watch(${variable} ${function})
  _hipwright_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(NOT "HIP" IN_LIST languages)
    set(check "_hipwright_check_hip_language_hook ${variable}")
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY \"\${CMAKE_SOURCE_DIR}\" CALL ${check})")
  endif()
endfunction()

function(_hipwright_check_hip_language_hook variable)
  _hipwright_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  _hipwright_get(was_called _HIPWRIGHT_WATCHED/${variable} was_accessed)
  if("HIP" IN_LIST languages AND NOT was_called)
    _hipwright_report_changed_cmake(HipLanguageHook "touches ${variable} as it enables HIP")
  endif()
endfunction()
