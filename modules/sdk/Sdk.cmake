# The search for one matching set of headers, runtime, compiler and device libraries. An SDK is a record:
#   fault, warnings                  why it cannot be used, and what is amiss besides
#   language, for_nvidia             what it was found for
#   root, root_origin, version       HIP's folder, what named it, and HIP's version
#   library, library_dir             the runtime
#   compiler, compiler_origin        clang++; compiler_version is its major version
#   resource_dir, tool_dir           clang's resource folder, and the folder of LLVM's tools
#   bitcode, bitcode_origin          the folder of the device libraries
#   flags                            what ties the compiler to this SDK
#   command                          the compiler with those flags and the user's, for probes
# Faults are returned, not raised, so that find_package(), OPTIONAL and the doctor share every check.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Bitcode.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Compiler.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Flags.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Root.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Runtime.cmake")

function(_hipwright_is_for_nvidia out)
  set(platform "$ENV{HIP_PLATFORM}")
  if(CMAKE_HIP_PLATFORM)
    set(platform "${CMAKE_HIP_PLATFORM}")
  endif()
  string(TOLOWER "${platform}" platform)
  string(STRIP "${platform}" platform)
  if(platform MATCHES "^(nvidia|nvcc)$" OR CMAKE_HIP_COMPILER MATCHES "nvcc[^/]*$")
    set(${out} TRUE PARENT_SCOPE)
  else()
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Finds the SDK for compiling HIP as the language HIP or CXX. More fields of the request may follow, with their values:
#   for_nvidia        headers are enough
#   for_find_package  the version must be one that the running find_package() accepts
function(_hipwright_find_sdk out language minimum)
  _hipwright_record(sdk)
  set(${out} "${sdk}" PARENT_SCOPE)
  _hipwright_write(${sdk} language ${language} minimum "${minimum}" ${ARGN})
  _hipwright_read(sdk for_nvidia)
  set(steps read_compiler_request find_sdk_root)
  if(NOT sdk_for_nvidia)
    list(APPEND steps find_sdk_compiler identify_sdk_compiler find_sdk_bitcode find_sdk_flags)
  endif()
  foreach(step IN LISTS steps)
    cmake_language(CALL _hipwright_${step} ${sdk})
    _hipwright_read(sdk fault)
    if(NOT sdk_fault STREQUAL "")
      return()
    endif()
  endforeach()
endfunction()

function(_hipwright_report_sdk_warnings sdk)
  _hipwright_read(sdk warnings)
  if(NOT sdk_warnings STREQUAL "")
    _hipwright_warning("${sdk_warnings}")
  endif()
endfunction()

# Sets the ROCmSDK_ variables in the caller's scope, and defines ROCmSDK::runtime.
function(_hipwright_publish_sdk sdk)
  _hipwright_read(sdk version root library compiler compiler_version flags tool_dir bitcode)
  set(ROCmSDK_VERSION "${sdk_version}" PARENT_SCOPE)
  set(ROCmSDK_ROOT_DIR "${sdk_root}" PARENT_SCOPE)
  set(ROCmSDK_INCLUDE_DIR "${sdk_root}/include" PARENT_SCOPE)
  set(ROCmSDK_LIBRARY "${sdk_library}" PARENT_SCOPE)
  set(ROCmSDK_COMPILER "${sdk_compiler}" PARENT_SCOPE)
  set(ROCmSDK_COMPILER_VERSION "${sdk_compiler_version}" PARENT_SCOPE)
  set(ROCmSDK_COMPILER_FLAGS "${sdk_flags}" PARENT_SCOPE)
  set(ROCmSDK_TOOL_DIR "${sdk_tool_dir}" PARENT_SCOPE)
  set(ROCmSDK_BITCODE_DIR "${sdk_bitcode}" PARENT_SCOPE)
  _hipwright_define_runtime_target(${sdk})
endfunction()

# Gives a record with the root and tool_dir of those variables, if they are set. That is enough to detect GPUs.
function(_hipwright_published_sdk out)
  _hipwright_record(sdk)
  _hipwright_write(${sdk} root "${ROCmSDK_ROOT_DIR}" tool_dir "${ROCmSDK_TOOL_DIR}")
  set(${out} "${sdk}" PARENT_SCOPE)
endfunction()
