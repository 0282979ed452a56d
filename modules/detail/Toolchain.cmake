# Sets the variables from which CMake and the SDK's packages enable HIP. They are normal variables, so that
# nothing derived sticks in the cache and the user's own cache entries stay as they are.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Architectures.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Components.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Sdk.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Settings.cmake")

# Sets those variables in the caller's scope, or _hipwright_fault if there is no usable SDK.
function(_hipwright_prepare_toolchain language minimum)
  _hipwright_check_setting_variables()
  _hipwright_is_for_nvidia(sdk_for_nvidia)
  set_property(GLOBAL PROPERTY _HIPWRIGHT_SDK_ON_TRIAL FALSE)

  _hipwright_check_way(sdk_fault ${language})
  if(sdk_fault STREQUAL "")
    _hipwright_find_sdk(${language} "${minimum}")
    _hipwright_report_sdk_warnings()
  endif()
  if(sdk_fault STREQUAL "" AND language STREQUAL "HIP" AND NOT sdk_for_nvidia)
    _hipwright_check_language_package(sdk_fault)
  endif()
  set(_hipwright_fault "${sdk_fault}" PARENT_SCOPE)
  if(NOT sdk_fault STREQUAL "")
    return()
  endif()
  _hipwright_require_same_sdk()
  _hipwright_publish_sdk()
  set(_HIPWRIGHT_LANGUAGE ${language} PARENT_SCOPE)

  if(sdk_for_nvidia)
    _hipwright_notice("HIP ${sdk_version} for NVIDIA GPUs in ${sdk_root} (from ${sdk_root_origin})")
    set(CMAKE_HIP_PLATFORM nvidia PARENT_SCOPE)
    set(CMAKE_HIP_COMPILER_ROCM_ROOT "${sdk_root}" PARENT_SCOPE)
    return()
  endif()
  _hipwright_announce_sdk()
  set(_HIPWRIGHT_SDK_COMMAND "${sdk_command}" PARENT_SCOPE)

  # A second call below the first would take our own list for the user's request.
  if(NOT DEFINED _HIPWRIGHT_BUILD_ARCHITECTURES)
    _hipwright_settle_architectures()
  endif()

  set(ROCmSDK_ROOT_DIR "${sdk_root}")
  set(ROCmSDK_LIBRARY "${sdk_library}")
  _hipwright_offer_sdk_packages()
  _hipwright_propagate(CMAKE_PREFIX_PATH CMAKE_SYSTEM_PREFIX_PATH hip_DIR HIP_PLATFORM)

  if(language STREQUAL "HIP")
    _hipwright_prepare_hip_language()
  elseif(NOT CMAKE_CXX_COMPILER AND "$ENV{CXX}" STREQUAL "")
    set(CMAKE_CXX_COMPILER "${sdk_compiler}" CACHE FILEPATH "CXX compiler")
  endif()
  _hipwright_remember_sdk()
endfunction()

# A later call has the same SDK from another origin, the cache.
function(_hipwright_announce_sdk)
  get_property(announced GLOBAL PROPERTY _HIPWRIGHT_SDK_ANNOUNCED)
  if(NOT announced)
    set_property(GLOBAL PROPERTY _HIPWRIGHT_SDK_ANNOUNCED TRUE)
    _hipwright_notice(
      "HIP ${sdk_version} in ${sdk_root} (from ${sdk_root_origin}), clang ${sdk_compiler_version} at ${sdk_compiler}"
    )
  endif()
endfunction()

# Gives the reason why this build cannot compile HIP as the language, or nothing.
function(_hipwright_check_way out language)
  set(fault "")
  # clang-cl takes other flags than the ones that Hipwright adds.
  set(is_clang FALSE)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC")
    set(is_clang TRUE)
  endif()
  if(sdk_for_nvidia)
    if(CMAKE_VERSION VERSION_LESS 3.28 OR language STREQUAL "CXX")
      set(
        fault
        "HIP for NVIDIA GPUs needs LANGUAGE HIP and CMake 3.28, and this is LANGUAGE ${language} on CMake ${CMAKE_VERSION}."
      )
    endif()
  elseif(NOT CMAKE_GENERATOR MATCHES "Make|Ninja")
    set(fault "The generator '${CMAKE_GENERATOR}' cannot build HIP. Configure a new build folder with -G Ninja.")
  elseif(WIN32 AND language STREQUAL "HIP" AND CMAKE_VERSION VERSION_LESS 3.25)
    set(fault "On Windows the HIP language needs CMake 3.25. Install a newer CMake, or use -DHIPWRIGHT_LANGUAGE=CXX.")
  elseif(CMAKE_CXX_COMPILER_LOADED AND NOT is_clang AND (WIN32 OR language STREQUAL "CXX"))
    set(cause "LANGUAGE CXX compiles HIP with the C++ compiler")
    if(language STREQUAL "HIP")
      set(cause "On Windows, CMake needs C, C++ and HIP to be compiled alike")
    endif()
    _hipwright_find_sdk(HIP "")
    if(sdk_compiler STREQUAL "")
      set(sdk_compiler "<the SDK's clang++>")
    endif()
    string(
      CONCAT fault
      "${cause}, and ${CMAKE_CXX_COMPILER} (${CMAKE_CXX_COMPILER_ID}) is not clang++. "
      "Configure with --fresh -DCMAKE_CXX_COMPILER=${sdk_compiler}"
    )
  endif()
  set(${out} "${fault}" PARENT_SCOPE)
endfunction()

# Like a compiler, the SDK stays with the build folder, whatever the environment of a later configure is.
function(_hipwright_remember_sdk)
  if(NOT DEFINED CACHE{_HIPWRIGHT_SDK_ROOT} AND NOT CMAKE_HIP_COMPILER_LOADED)
    set_property(GLOBAL PROPERTY _HIPWRIGHT_SDK_ON_TRIAL TRUE)
    set_property(GLOBAL PROPERTY _HIPWRIGHT_SDK_COMPILER_ORIGIN "${sdk_compiler_origin}")
  endif()
  set(_HIPWRIGHT_SDK_ROOT "${sdk_root}" CACHE INTERNAL "")
  set(_HIPWRIGHT_SDK_BITCODE "${sdk_bitcode}" CACHE INTERNAL "")
  set(_HIPWRIGHT_SDK_COMPILER "${sdk_compiler}" CACHE INTERNAL "")
  set(_HIPWRIGHT_SDK_COMPILER_ARGUMENTS "${sdk_compiler_arguments}" CACHE INTERNAL "")
endfunction()

# An SDK with which HIP was never enabled does not stay, so that the next configure can name another.
function(_hipwright_forget_sdk_on_trial out)
  get_property(on_trial GLOBAL PROPERTY _HIPWRIGHT_SDK_ON_TRIAL)
  set(${out} "${on_trial}" PARENT_SCOPE)
  if(NOT on_trial)
    return()
  endif()
  get_property(compiler_origin GLOBAL PROPERTY _HIPWRIGHT_SDK_COMPILER_ORIGIN)
  if(NOT compiler_origin STREQUAL "CMAKE_HIP_COMPILER")
    unset(CMAKE_HIP_COMPILER CACHE)
  endif()
  get_cmake_property(entries CACHE_VARIABLES)
  list(FILTER entries INCLUDE REGEX "^(hip|roc|amd|AMD|hsa|miopen|rccl).*_DIR$")
  foreach(entry IN LISTS entries)
    cmake_path(IS_PREFIX _HIPWRIGHT_SDK_ROOT "$CACHE{${entry}}" is_package_of_sdk)
    if(is_package_of_sdk)
      unset(${entry} CACHE)
    endif()
  endforeach()
  unset(_HIPWRIGHT_SDK_ROOT CACHE)
  unset(_HIPWRIGHT_SDK_BITCODE CACHE)
endfunction()

function(_hipwright_require_same_sdk)
  _hipwright_is_same_folder(is_same "${sdk_root}" "$CACHE{_HIPWRIGHT_SDK_ROOT}")
  if(DEFINED CACHE{_HIPWRIGHT_SDK_ROOT} AND NOT is_same)
    message(
      FATAL_ERROR
      "Hipwright: ${sdk_root_origin} names the SDK in ${sdk_root}, but this build folder was configured with the one "
      "in ${_HIPWRIGHT_SDK_ROOT}. Configure with --fresh to change the SDK, or name the earlier one again."
    )
  endif()
endfunction()

macro(_hipwright_settle_architectures)
  _hipwright_requested_architectures()
  _hipwright_resolve_architectures("${request}" "${request_origin}")
  if(NOT architectures_fault STREQUAL "")
    message(FATAL_ERROR "Hipwright: ${architectures_fault}")
  endif()
  message(STATUS "Hipwright: Architectures: ${architectures} (from ${architectures_origin})")
  if(request_origin MATCHES "environment")
    set(_HIPWRIGHT_ENVIRONMENT_ARCHITECTURES "${request}" CACHE INTERNAL "")
  endif()

  foreach(variable GPU_TARGETS AMDGPU_TARGETS GPU_BUILD_TARGETS)
    # The hip package caches these if they are missing, and its copy would then pass for a request.
    set(${variable} "" CACHE STRING "AMD GPUs to build for")
    set(${variable} "${architectures}" PARENT_SCOPE)
  endforeach()
  # For the rest of this configure, which runs hipcc in checks. Told nothing, it searches for GPUs, noisily on HIP 5.2.
  if(CMAKE_CXX_COMPILER MATCHES "hipcc[^/]*$")
    list(GET architectures 0 first_architecture)
    set(ENV{HCC_AMDGPU_TARGET} "${first_architecture}")
  endif()
  mark_as_advanced(AMDGPU_TARGETS GPU_BUILD_TARGETS)
  set(CMAKE_HIP_ARCHITECTURES "${architectures}" PARENT_SCOPE)
  set(_HIPWRIGHT_BUILD_ARCHITECTURES "${architectures}" PARENT_SCOPE)
  set(_HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN "${architectures_origin}" PARENT_SCOPE)
  set(_HIPWRIGHT_BUILD_REQUEST "${HIPWRIGHT_ARCHITECTURES}" PARENT_SCOPE)
endmacro()

macro(_hipwright_prepare_hip_language)
  if(CMAKE_HIP_COMPILER MATCHES "hipcc[^/]*$" OR (NOT CMAKE_HIP_COMPILER AND "$ENV{HIPCXX}" MATCHES "hipcc"))
    _hipwright_notice("CMake cannot use hipcc as the HIP compiler, so it gets the clang behind it, ${sdk_compiler}.")
  endif()
  set(CMAKE_HIP_COMPILER "${sdk_compiler}" CACHE FILEPATH "HIP compiler" FORCE)
  set(CMAKE_HIP_COMPILER "${sdk_compiler}" PARENT_SCOPE)
  set(CMAKE_HIP_PLATFORM amd CACHE STRING "HIP platform")
  _hipwright_drop_unidentified_flags()
  _hipwright_locate_language_package()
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
  _hipwright_keep_from_device(CMAKE_HIP_FLAGS " ")
  _hipwright_propagate(CMAKE_HIP_FLAGS)

  # To identify the compiler, older CMake splits the flags at every space, even in quotes. It then tries these.
  if(CMAKE_VERSION VERSION_LESS 3.31 AND CMAKE_HIP_FLAGS MATCHES "[\"']")
    set(CMAKE_HIP_COMPILER_ID_TEST_FLAGS_FIRST "-v ${CMAKE_HIP_FLAGS}" PARENT_SCOPE)
  endif()
endmacro()

# For a compiler that it could not identify, CMake caches empty flags for every build type, and they would outlive it.
function(_hipwright_drop_unidentified_flags)
  if(EXISTS "${CMAKE_PLATFORM_INFO_DIR}/CMakeHIPCompiler.cmake")
    return()
  endif()
  set(entries DEBUG RELEASE RELWITHDEBINFO MINSIZEREL)
  list(TRANSFORM entries PREPEND CMAKE_HIP_FLAGS_)
  foreach(entry IN LISTS entries)
    get_property(help CACHE ${entry} PROPERTY HELPSTRING)
    if(NOT "$CACHE{${entry}}" STREQUAL "" OR NOT "${help}" MATCHES "^Flags used by")
      return()
    endif()
  endforeach()
  foreach(entry IN LISTS entries)
    unset(${entry} CACHE)
  endforeach()
endfunction()

# Tells CMake where the SDK's hip-lang package is.
function(_hipwright_locate_language_package)
  _hipwright_language_package_parent(CMAKE_HIP_COMPILER_ROCM_LIB)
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

# Runs once the language is enabled.
function(_hipwright_finish_toolchain)
  if(_HIPWRIGHT_LANGUAGE STREQUAL "HIP")
    _hipwright_require_identified_compiler("${CMAKE_HIP_COMPILER_ID}")
  endif()
  set(HIPWRIGHT_HIP_ENABLED TRUE PARENT_SCOPE)
  _hipwright_offer_find_modules()
  _hipwright_propagate(CMAKE_MODULE_PATH)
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
