# Discovery: one matching set of headers, runtime, compiler and device libraries.
# Faults are returned, not raised, so that find_package(), OPTIONAL and the doctor share every check.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/HostOnlyFlags.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SdkCompiler.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SdkFlags.cmake")

macro(_hipwright_return_on_sdk_fault)
  _hipwright_propagate(${results})
  if(NOT sdk_fault STREQUAL "")
    return()
  endif()
endmacro()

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

# Finds the SDK for compiling HIP as the language HIP or CXX, and sets the variables in `results`.
# sdk_command is the compiler with the SDK's flags and the user's. With sdk_for_nvidia set, headers are enough.
function(_hipwright_find_sdk language minimum)
  set(
    results
    sdk_fault
    sdk_warnings
    sdk_root
    sdk_root_origin
    sdk_version
    sdk_library
    sdk_compiler
    sdk_compiler_origin
    sdk_compiler_version
    sdk_resource_dir
    sdk_tool_dir
    sdk_bitcode
    sdk_bitcode_origin
    sdk_flags
    sdk_command
    sdk_compiler_arguments
  )
  foreach(result IN LISTS results)
    set(${result} "")
  endforeach()

  _hipwright_requested_compiler(${language})
  _hipwright_return_on_sdk_fault()
  list(PREPEND user_flags ${requested_flags})
  _hipwright_find_sdk_root("${requested_compiler}" "${user_flags}" "${minimum}")
  _hipwright_return_on_sdk_fault()
  if(sdk_for_nvidia)
    return()
  endif()

  # hipcc is a wrapper, which CMake refuses as the HIP compiler. The SDK's clang is the one that it runs.
  _hipwright_is_hipcc(is_hipcc "${requested_compiler}")
  if(requested_compiler STREQUAL "" OR is_hipcc)
    _hipwright_find_sdk_compiler()
    _hipwright_return_on_sdk_fault()
  else()
    set(sdk_compiler "${requested_compiler}")
    set(sdk_compiler_origin "${requested_origin}")
  endif()
  _hipwright_identify_sdk_compiler()
  _hipwright_return_on_sdk_fault()
  _hipwright_find_sdk_bitcode("${user_flags}")
  _hipwright_return_on_sdk_fault()

  _hipwright_toolchain_flags(toolchain_flags ${language})
  _hipwright_keep_from_device(user_flags ";")
  _hipwright_find_sdk_flags(${toolchain_flags} ${user_flags})
  set(sdk_command "${sdk_compiler}" ${sdk_flags} ${toolchain_flags} ${user_flags})
  list(APPEND sdk_flags ${requested_flags})
  set(sdk_compiler_arguments "${requested_flags}")
  _hipwright_propagate(${results})
endfunction()

# Gives the folder whose cmake/ has the SDK's hip-lang package.
function(_hipwright_language_package_parent out)
  cmake_path(GET sdk_library PARENT_PATH folder)
  if(CMAKE_HIP_COMPILER_ROCM_LIB)
    set(folder "${CMAKE_HIP_COMPILER_ROCM_LIB}")
  endif()
  set(${out} "${folder}" PARENT_SCOPE)
endfunction()

# Gives the reason why CMake cannot enable its HIP language with this SDK, or nothing.
function(_hipwright_check_language_package out)
  _hipwright_language_package_parent(folder)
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

# The flags that CMake makes of a toolchain file's variables.
function(_hipwright_toolchain_flags out language)
  set(flags "")
  set(variables CMAKE_${language}_COMPILER_TARGET CMAKE_${language}_COMPILER_EXTERNAL_TOOLCHAIN CMAKE_SYSROOT)
  set(options --target --gcc-toolchain --sysroot)
  foreach(variable option IN ZIP_LISTS variables options)
    if(${variable})
      list(APPEND flags "${option}=${${variable}}")
    endif()
  endforeach()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Hands what discovery found to the caller as the ROCmSDK_ variables, and defines ROCmSDK::runtime.
macro(_hipwright_publish_sdk)
  set(ROCmSDK_VERSION "${sdk_version}" PARENT_SCOPE)
  set(ROCmSDK_ROOT_DIR "${sdk_root}" PARENT_SCOPE)
  set(ROCmSDK_INCLUDE_DIR "${sdk_root}/include" PARENT_SCOPE)
  set(ROCmSDK_LIBRARY "${sdk_library}" PARENT_SCOPE)
  set(ROCmSDK_COMPILER "${sdk_compiler}" PARENT_SCOPE)
  set(ROCmSDK_COMPILER_VERSION "${sdk_compiler_version}" PARENT_SCOPE)
  set(ROCmSDK_COMPILER_FLAGS "${sdk_flags}" PARENT_SCOPE)
  set(ROCmSDK_TOOL_DIR "${sdk_tool_dir}" PARENT_SCOPE)
  set(ROCmSDK_BITCODE_DIR "${sdk_bitcode}" PARENT_SCOPE)
  _hipwright_define_runtime_target()
endmacro()

function(_hipwright_define_runtime_target)
  if(TARGET ROCmSDK::runtime OR CMAKE_SCRIPT_MODE_FILE)
    return()
  endif()
  add_library(ROCmSDK::runtime INTERFACE IMPORTED GLOBAL)
  target_include_directories(ROCmSDK::runtime INTERFACE "${sdk_root}/include")
  if(sdk_for_nvidia)
    target_compile_definitions(ROCmSDK::runtime INTERFACE __HIP_PLATFORM_NVIDIA__=1)
  else()
    target_compile_definitions(ROCmSDK::runtime INTERFACE __HIP_PLATFORM_AMD__=1)
    target_link_libraries(ROCmSDK::runtime INTERFACE "${sdk_library}")
  endif()
endfunction()

function(_hipwright_report_sdk_warnings)
  if(NOT "${sdk_warnings}" STREQUAL "")
    _hipwright_warning("${sdk_warnings}")
  endif()
endfunction()
