# Sets the variables from which CMake and the SDK's packages enable HIP. They are normal variables, so that
# nothing derived sticks in the cache and the user's own cache entries stay as they are.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Architectures.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Components.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/HipLanguage.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Sdk.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SdkMemory.cmake")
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

  foreach(variable CMAKE_HIP_ARCHITECTURES GPU_TARGETS AMDGPU_TARGETS GPU_BUILD_TARGETS)
    # The hip package and projects cache a default if the entry is missing, and it would pass for a request next time.
    set(${variable} "" CACHE STRING "AMD GPUs to build for")
    set_property(GLOBAL PROPERTY _HIPWRIGHT_CACHED_${variable} "$CACHE{${variable}}")
    set(${variable} "${architectures}" PARENT_SCOPE)
  endforeach()
  _hipwright_retarget_hip_device(${architectures})
  # For the rest of this configure, which runs hipcc in checks. Told nothing, it searches for GPUs, noisily on HIP 5.2.
  _hipwright_cxx_is_hipcc(is_hipcc)
  if(is_hipcc)
    list(GET architectures 0 first_architecture)
    set(ENV{HCC_AMDGPU_TARGET} "${first_architecture}")
  endif()
  mark_as_advanced(AMDGPU_TARGETS GPU_BUILD_TARGETS CMAKE_HIP_ARCHITECTURES)
  set(_HIPWRIGHT_BUILD_ARCHITECTURES "${architectures}" PARENT_SCOPE)
  set(_HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN "${architectures_origin}" PARENT_SCOPE)
  set(_HIPWRIGHT_BUILD_REQUEST "${HIPWRIGHT_ARCHITECTURES}" PARENT_SCOPE)
endmacro()

# Runs once the language is enabled.
function(_hipwright_finish_toolchain)
  if(_HIPWRIGHT_LANGUAGE STREQUAL "HIP")
    _hipwright_require_identified_compiler("${CMAKE_HIP_COMPILER_ID}")
  endif()
  set(HIPWRIGHT_HIP_ENABLED TRUE PARENT_SCOPE)
  _hipwright_offer_find_modules()
  _hipwright_propagate(CMAKE_MODULE_PATH)
endfunction()
