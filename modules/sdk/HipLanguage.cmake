# Gets CMake's HIP language to accept an SDK.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../architectures/Check.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Memory.cmake")

# Gives the folder whose cmake/ has the SDK's hip-lang package.
function(_hipwright_language_package_parent out sdk)
  _hipwright_get(folder ${sdk} library_dir)
  if(CMAKE_HIP_COMPILER_ROCM_LIB)
    set(folder "${CMAKE_HIP_COMPILER_ROCM_LIB}")
  endif()
  set(${out} "${folder}" PARENT_SCOPE)
endfunction()

# Gives the reason why CMake cannot enable its HIP language with this SDK, or nothing.
function(_hipwright_check_language_package out sdk)
  _hipwright_read(sdk root compiler)
  _hipwright_language_package_parent(folder ${sdk})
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

# Sets the CMAKE_HIP_ variables in the caller's scope.
function(_hipwright_prepare_hip_language sdk)
  _hipwright_read(sdk compiler flags)
  _hipwright_is_hipcc(is_hipcc "${CMAKE_HIP_COMPILER}")
  if(is_hipcc OR (NOT CMAKE_HIP_COMPILER AND "$ENV{HIPCXX}" MATCHES "hipcc"))
    _hipwright_notice("CMake cannot use hipcc as the HIP compiler, so it gets the clang behind it, ${sdk_compiler}.")
  endif()
  set(CMAKE_HIP_COMPILER "${sdk_compiler}" CACHE FILEPATH "HIP compiler" FORCE)
  set(CMAKE_HIP_COMPILER "${sdk_compiler}" PARENT_SCOPE)
  set(CMAKE_HIP_PLATFORM amd CACHE STRING "HIP platform")
  _hipwright_drop_unidentified_flags()
  _hipwright_locate_language_package(${sdk})
  _hipwright_propagate(CMAKE_HIP_COMPILER_ROCM_ROOT CMAKE_HIP_COMPILER_ROCM_LIB)

  # This is what CMake would put in the cache. Made first, it cannot displace the normal variable (CMP0126).
  string(STRIP "$ENV{HIPFLAGS} ${CMAKE_HIP_FLAGS_INIT}" initial_flags)
  if(NOT MSVC)
    set(CMAKE_HIP_FLAGS "${initial_flags}" CACHE STRING "Flags used by the HIP compiler during all build types.")
  endif()
  _hipwright_join_arguments(flags ${sdk_flags})
  string(FIND "${CMAKE_HIP_FLAGS}" "${flags}" position)
  if(position EQUAL -1)
    string(STRIP "${flags} ${CMAKE_HIP_FLAGS}" CMAKE_HIP_FLAGS)
  endif()
  # CMake's test of the compiler builds the architectures too.
  _hipwright_architecture_flags(needed ${sdk} ${CMAKE_HIP_ARCHITECTURES})
  if(needed AND NOT CMAKE_HIP_FLAGS MATCHES "${needed}")
    string(APPEND CMAKE_HIP_FLAGS " ${needed}")
  endif()
  _hipwright_keep_from_device(CMAKE_HIP_FLAGS "${CMAKE_HIP_FLAGS}" " ")
  _hipwright_propagate(CMAKE_HIP_FLAGS)

  # To identify the compiler, older CMake splits the flags at every space, even in quotes. It then tries these.
  if(CMAKE_VERSION VERSION_LESS 3.31 AND CMAKE_HIP_FLAGS MATCHES "[\"']")
    set(CMAKE_HIP_COMPILER_ID_TEST_FLAGS_FIRST "-v ${CMAKE_HIP_FLAGS}" PARENT_SCOPE)
  endif()
endfunction()

# For a compiler that it could not identify, CMake caches empty flags for every build type, and they would outlive it.
function(_hipwright_drop_unidentified_flags)
  if(EXISTS "${CMAKE_PLATFORM_INFO_DIR}/CMakeHIPCompiler.cmake")
    return()
  endif()
  set(entries DEBUG RELEASE RELWITHDEBINFO MINSIZEREL)
  list(TRANSFORM entries PREPEND CMAKE_HIP_FLAGS_)
  foreach(entry IN LISTS entries)
    _hipwright_property(help CACHE ${entry} PROPERTY HELPSTRING)
    if(NOT "$CACHE{${entry}}" STREQUAL "" OR NOT help MATCHES "^Flags used by")
      return()
    endif()
  endforeach()
  foreach(entry IN LISTS entries)
    unset(${entry} CACHE)
  endforeach()
endfunction()

# Tells CMake where the SDK's hip-lang package is.
function(_hipwright_locate_language_package sdk)
  _hipwright_read(sdk root resource_dir)
  _hipwright_language_package_parent(CMAKE_HIP_COMPILER_ROCM_LIB ${sdk})
  set(CMAKE_HIP_COMPILER_ROCM_ROOT "${sdk_root}")
  # Older CMake looks in <root>/lib alone, so it gets a root whose package leads to the real one.
  if(CMAKE_VERSION VERSION_LESS 3.28 AND NOT CMAKE_HIP_COMPILER_ROCM_LIB STREQUAL "${sdk_root}/lib")
    set(CMAKE_HIP_COMPILER_ROCM_ROOT "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/root")
    configure_file(
      "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/hip-lang-config.cmake.in"
      "${CMAKE_HIP_COMPILER_ROCM_ROOT}/lib/cmake/hip-lang/hip-lang-config.cmake"
      @ONLY
    )
  endif()
  _hipwright_propagate(CMAKE_HIP_COMPILER_ROCM_ROOT CMAKE_HIP_COMPILER_ROCM_LIB)
endfunction()

# CMake carries on with a compiler that it could not identify, and drops the build type's flags in silence.
function(_hipwright_require_identified_compiler id)
  if(id STREQUAL "")
    # Without this file the next configure identifies the compiler again.
    file(REMOVE "${CMAKE_PLATFORM_INFO_DIR}/CMakeHIPCompiler.cmake")
    _hipwright_forget_sdk_on_trial(forgotten)
    message(
      FATAL_ERROR
      "Hipwright: CMake could not identify the HIP compiler ${CMAKE_HIP_COMPILER}, so it would build without "
      "optimisation. Its test program did not compile or link with the flags '${CMAKE_HIP_FLAGS}'. The log in "
      "${CMAKE_BINARY_DIR}/CMakeFiles has the compiler's errors. Correct them and configure again."
    )
  endif()
endfunction()
