# Backs CMake's CUDA language with the SDK's clang. CMake looks for a compiler only if the build folder has no
# description of one, so this writes that description first.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../sdk/Toolchain.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Toolkit.cmake")

#[=[.md:
## HIPWRIGHT_CUDA_AS_HIP

A boolean variable, off by default. CMake's CUDA language is then compiled for AMD GPUs, and
`find_package(CUDAToolkit)` finds ROCm. Set it before CUDA is enabled. See [Building a CUDA project](cuda.md).
#]=]

# Runs when the package is loaded. The variable may be set after that, or project() may come later. CMake has no hook
# for that, but it reads the first watched variable whenever it enables a language, and the second in the first project().
macro(_hipwright_offer_cuda_language)
  if(NOT CMAKE_SCRIPT_MODE_FILE)
    _hipwright_consider_cuda_language("" READ_ACCESS)
    variable_watch(CMAKE_SYSTEM_LOADED _hipwright_consider_cuda_language)
    variable_watch(CMAKE_PROJECT_TOP_LEVEL_INCLUDES _hipwright_consider_cuda_language)
  endif()
endmacro()

macro(_hipwright_consider_cuda_language variable access)
  _hipwright_is_cuda_due(_hipwright_is_due ${access})
  if(_hipwright_is_due)
    _hipwright_enter_cuda_language()
  endif()
  unset(_hipwright_is_due)
endmacro()

function(_hipwright_is_cuda_due out access)
  set(${out} FALSE PARENT_SCOPE)
  _hipwright_get(is_prepared _HIPWRIGHT_CUDA is_prepared)
  _hipwright_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(is_prepared OR NOT access MATCHES "READ" OR NOT CMAKE_SYSTEM OR "CUDA" IN_LIST languages)
    return()
  endif()
  _hipwright_wants_cuda_as_hip(is_wanted "${HIPWRIGHT_CUDA_AS_HIP}")
  set(${out} "${is_wanted}" PARENT_SCOPE)
  _hipwright_write(_HIPWRIGHT_CUDA is_prepared ${is_wanted})
  if(NOT is_wanted AND DEFINED CACHE{_HIPWRIGHT_CUDA_DESCRIPTION})
    # An earlier configure had it on.
    file(REMOVE "${_HIPWRIGHT_CUDA_DESCRIPTION}")
    if("$CACHE{CMAKE_CUDA_COMPILER}" STREQUAL "${_HIPWRIGHT_CUDA_COMPILER}")
      unset(CMAKE_CUDA_COMPILER CACHE)
    endif()
    unset(_HIPWRIGHT_CUDA_DESCRIPTION CACHE)
  endif()
endfunction()

function(_hipwright_wants_cuda_as_hip out text)
  set(${out} FALSE PARENT_SCOPE)
  if(NOT text STREQUAL "")
    _hipwright_parse_boolean(is_wanted "${text}" HIPWRIGHT_CUDA_AS_HIP)
    set(${out} "${is_wanted}" PARENT_SCOPE)
  endif()
endfunction()

function(_hipwright_require_cuda_in_time binary_dirs)
  _hipwright_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(NOT "CUDA" IN_LIST languages)
    return()
  endif()
  foreach(binary_dir IN LISTS binary_dirs)
    get_directory_property(text DIRECTORY "${binary_dir}" DEFINITION HIPWRIGHT_CUDA_AS_HIP)
    _hipwright_wants_cuda_as_hip(is_wanted "${text}")
    if(is_wanted)
      message(
        FATAL_ERROR
        "Hipwright: HIPWRIGHT_CUDA_AS_HIP is on, but CUDA was enabled before it was set or before Hipwright was loaded. "
        "Enable CUDA after both, or load Hipwright with -DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=<hipwright>/cmake/HipwrightInject.cmake."
      )
    endif()
  endforeach()
endfunction()

# The description calls this too, so that each directory that enables CUDA has the SDK's variables.
macro(_hipwright_enter_cuda_language)
  if(NOT _HIPWRIGHT_SDK)
    _hipwright_prepare_toolchain(_hipwright_fault HIP "")
    if(_hipwright_fault)
      message(FATAL_ERROR "Hipwright: HIPWRIGHT_CUDA_AS_HIP needs an SDK. ${_hipwright_fault}")
    endif()
    unset(_hipwright_fault)
  endif()
  _hipwright_settle_architectures(${_HIPWRIGHT_SDK})
  _hipwright_describe_cuda_language(${_HIPWRIGHT_SDK})
endmacro()

function(_hipwright_describe_cuda_language sdk)
  _hipwright_first_time(is_first "CUDA described")
  if(NOT is_first)
    return()
  endif()
  _hipwright_read(sdk root library compiler flags for_nvidia)
  if(sdk_for_nvidia)
    message(
      FATAL_ERROR
      "Hipwright: HIPWRIGHT_CUDA_AS_HIP builds for AMD GPUs, and the HIP platform is nvidia. Turn it off, or set CMAKE_HIP_PLATFORM=amd."
    )
  endif()
  _hipwright_define_runtime_target(${sdk})
  _hipwright_provide_cuda_target("${sdk_root}")
  _hipwright_get(folders _HIPWRIGHT_CUDA folders)
  _hipwright_get(capability _HIPWRIGHT_CUDA capability)
  set(include_dirs ${folders} "${sdk_root}/include")
  list(REMOVE_ITEM include_dirs /usr/include)
  list(GET _HIPWRIGHT_BUILD_ARCHITECTURES 0 architecture)
  _hipwright_write(_HIPWRIGHT_CUDA sdk ${sdk} include_dirs "${include_dirs}" command "${sdk_compiler};${sdk_flags};--offload-arch=${architecture}")
  _hipwright_redirect_cuda_packages()
  _hipwright_find_clangs_openmp(openmp_library "${sdk_compiler}")
  _hipwright_write(_HIPWRIGHT_CUDA openmp_library "${openmp_library}")

  if(CMAKE_CUDA_COMPILER AND NOT CMAKE_CUDA_COMPILER STREQUAL sdk_compiler)
    _hipwright_notice_replaced_compiler("${CMAKE_CUDA_COMPILER}" "${sdk_compiler}")
  endif()
  # check_language() takes this for its answer.
  set(CMAKE_CUDA_COMPILER "${sdk_compiler}" CACHE FILEPATH "CUDA compiler" FORCE)
  set(_HIPWRIGHT_CUDA_COMPILER "${sdk_compiler}" CACHE INTERNAL "")
  set(_HIPWRIGHT_CUDA_DESCRIPTION "${CMAKE_PLATFORM_INFO_DIR}/CMakeCUDACompiler.cmake" CACHE INTERNAL "")

  _hipwright_join_arguments(compiler_flags ${sdk_flags})
  list(GET folders 0 written)
  list(TRANSFORM include_dirs PREPEND "-isystem;" OUTPUT_VARIABLE header_flags)
  _hipwright_join_arguments(header_flags ${header_flags} -include "${written}/cuda_runtime.h")
  _hipwright_identify_clang(identity "${sdk_compiler}" "${compiler_flags}")
  _hipwright_cuda_version(version)
  set(modules "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  configure_file("${modules}/language/CMakeCUDACompiler.cmake.in" "${_HIPWRIGHT_CUDA_DESCRIPTION}" @ONLY)
endfunction()

function(_hipwright_find_clangs_openmp out compiler)
  file(REAL_PATH "${compiler}" compiler)
  cmake_path(GET compiler PARENT_PATH bin)
  file(GLOB libraries "${bin}/../lib/libomp.so" "${bin}/../lib/*-linux-gnu/libomp.so")
  set(library "")
  if(libraries MATCHES "^[^;]+")
    file(REAL_PATH "${CMAKE_MATCH_0}" library)
  endif()
  set(${out} "${library}" PARENT_SCOPE)
endfunction()

function(_hipwright_notice_replaced_compiler asked used)
  _hipwright_notice("HIPWRIGHT_CUDA_AS_HIP is on, so ${asked} gives way to ${used}.")
endfunction()

# Gives the path of what CMake finds out about clang as a C++ compiler, under CUDA's names. Asking CMake keeps this
# right for its every version, and C++ takes a fifth of the time of HIP.
function(_hipwright_identify_clang out compiler flags)
  set(project "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/language/identify")
  _hipwright_result_key(key "${flags}" ${CMAKE_VERSION} "${CMAKE_TOOLCHAIN_FILE}" FILES "${compiler}" "${project}/CMakeLists.txt")
  set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/cuda/compiler")
  set(result "${folder}/${key}.cmake")
  set(${out} "${result}" PARENT_SCOPE)
  if(EXISTS "${result}")
    return()
  endif()
  file(REMOVE_RECURSE "${folder}")
  execute_process(
    COMMAND
      "${CMAKE_COMMAND}" -S "${project}" -B "${folder}" -G "${CMAKE_GENERATOR}"
      "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}" "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}"
      "-DCOMPILER=${compiler}" "-DCMAKE_CXX_FLAGS=${flags} -Qunused-arguments" "-DRESULT=${result}"
    OUTPUT_QUIET
    ERROR_VARIABLE errors
    ENCODING UTF-8
  )
  if(NOT EXISTS "${result}")
    _hipwright_indent(errors "${errors}")
    message(FATAL_ERROR "Hipwright: CMake could not identify ${compiler} as the CUDA compiler:\n${errors}")
  endif()
endfunction()
