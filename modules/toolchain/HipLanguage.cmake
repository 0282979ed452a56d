# Gets CMake's HIP language to accept an SDK.
_hipwright_include(internals/CacheHelp internals/HipLanguageFiles internals/HipLanguageHook toolchain/Compilers)
_hipwright_include(toolchain/FlagVariables toolchain/architectures/Check toolchain/sdk/Memory)

_hipwright_record_type(LANGUAGE_FLAGS first last early)

# Gives the reason why CMake cannot enable its HIP language with this SDK, or nothing.
function(_hipwright_check_language_package out sdk)
  _hipwright_read(sdk root library_dir compiler)
  _hipwright_language_package_parent(folder "${sdk_library_dir}")
  set(fault "")
  if(NOT EXISTS "${folder}/cmake/hip-lang/hip-lang-config.cmake")
    string(
      CONCAT fault
      "The SDK in ${sdk_root} has no ${folder}/cmake/hip-lang/hip-lang-config.cmake, which CMake's HIP language needs. "
      "Install HIP's development files, or compile HIP as C++ with -DHIPWRIGHT_LANGUAGE=CXX "
      "-DCMAKE_CXX_COMPILER=${sdk_compiler}"
    )
  endif()
  set(${out} "${fault}" PARENT_SCOPE)
endfunction()

# Sets CMAKE_HIP_COMPILER in the caller's scope, and settles the flags that go with it.
function(_hipwright_prepare_hip_language sdk)
  _hipwright_may_be_unset(CMAKE_HIP_COMPILER HIPCXX CMAKE_HIP_ARCHITECTURES)
  _hipwright_read(sdk compiler flags)
  _hipwright_is_hipcc(is_hipcc "${CMAKE_HIP_COMPILER}")
  if(is_hipcc OR (NOT CMAKE_HIP_COMPILER AND "$ENV{HIPCXX}" MATCHES "hipcc"))
    _hipwright_notice("CMake cannot use hipcc as the HIP compiler, so it gets the clang behind it, ${sdk_compiler}.")
  endif()
  set(CMAKE_HIP_COMPILER "${sdk_compiler}" CACHE FILEPATH "HIP compiler" FORCE)
  set(CMAKE_HIP_COMPILER "${sdk_compiler}" PARENT_SCOPE)
  set(CMAKE_HIP_PLATFORM amd CACHE STRING "HIP platform")
  _hipwright_drop_unidentified_flags()

  _hipwright_join_arguments(flags ${sdk_flags})
  # CMake's test of the compiler builds the architectures too.
  _hipwright_architecture_flags(needed ${sdk} ${CMAKE_HIP_ARCHITECTURES})
  _hipwright_write(_HIPWRIGHT_LANGUAGE_FLAGS first "${flags}" last "${needed}")
endfunction()

# For a project that enables HIP itself. Until then CMAKE_HIP_FLAGS has none of those flags, so the project can test it.
function(_hipwright_add_hip_flags_later)
  _hipwright_before_hip_identification(_hipwright_add_hip_flags)
  # A project that appends to the variable before then would lose HIPFLAGS in the first configure.
  _hipwright_initial_flags(flags HIP)
  if(NOT DEFINED CMAKE_HIP_FLAGS AND NOT flags STREQUAL "")
    _hipwright_write(_HIPWRIGHT_LANGUAGE_FLAGS early "${flags}")
    set(CMAKE_HIP_FLAGS "${flags}" PARENT_SCOPE)
  endif()
endfunction()

# Adds those flags to CMAKE_HIP_FLAGS, in the scope that enables HIP.
function(_hipwright_add_hip_flags)
  # This is what CMake would put in the cache. Made first, it cannot displace the normal variable (CMP0126).
  _hipwright_initial_flags(initial_flags HIP)
  if(NOT MSVC AND (NOT initial_flags STREQUAL "" OR NOT CMAKE_MINIMUM_REQUIRED_VERSION VERSION_GREATER_EQUAL 3.21))
    set(CMAKE_HIP_FLAGS "${initial_flags}" CACHE STRING "Flags used by the HIP compiler during all build types.")
  endif()
  _hipwright_get(early _HIPWRIGHT_LANGUAGE_FLAGS early)
  if(NOT early STREQUAL "" AND CMAKE_HIP_FLAGS STREQUAL early)
    unset(CMAKE_HIP_FLAGS)
  endif()
  _hipwright_get(first _HIPWRIGHT_LANGUAGE_FLAGS first)
  _hipwright_get(last _HIPWRIGHT_LANGUAGE_FLAGS last)
  _hipwright_extend_flag_variable(flags CMAKE_HIP_FLAGS "${first}" "${last}")
  set(CMAKE_HIP_FLAGS "${flags}" PARENT_SCOPE)
  _hipwright_identification_flags(variable value "${flags}")
  if(NOT value STREQUAL "")
    set(${variable} "${value}" PARENT_SCOPE)
  endif()
endfunction()

# For a compiler that it could not identify, CMake caches empty flags for every build type, and they would outlive it.
function(_hipwright_drop_unidentified_flags)
  _hipwright_hip_compiler_file(file)
  if(EXISTS "${file}")
    return()
  endif()
  set(entries DEBUG RELEASE RELWITHDEBINFO MINSIZEREL)
  list(TRANSFORM entries PREPEND CMAKE_HIP_FLAGS_)
  foreach(entry IN LISTS entries)
    _hipwright_may_be_unset(${entry})
    _hipwright_cache_entry_author(author ${entry})
    if(NOT "$CACHE{${entry}}" STREQUAL "" OR NOT author STREQUAL "cmake")
      return()
    endif()
  endforeach()
  foreach(entry IN LISTS entries)
    unset(${entry} CACHE)
  endforeach()
endfunction()

# CMake carries on with a compiler that it could not identify, and drops the build type's flags in silence.
function(_hipwright_require_identified_compiler id)
  if(id STREQUAL "")
    # Without this file the next configure identifies the compiler again.
    _hipwright_hip_compiler_file(file)
    file(REMOVE "${file}")
    _hipwright_forget_sdk_on_trial(forgotten)
    message(
      FATAL_ERROR
      "Hipwright: CMake could not identify the HIP compiler ${CMAKE_HIP_COMPILER}, so it would build without "
      "optimisation. Its test program did not compile or link with the flags '${CMAKE_HIP_FLAGS}'. The log in "
      "${CMAKE_BINARY_DIR}/CMakeFiles has the compiler's errors. Correct them and configure again."
    )
  endif()
endfunction()
