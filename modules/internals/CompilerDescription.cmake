# Backs CMake's CUDA language with clang in HIP mode. CMake looks for a compiler only if the build folder has no
# description of one, so this writes that description first, from the files in cuda_compiler/.
_hipwright_include(internals/Checks)

_hipwright_record_type(
  DESCRIPTION
  compiler flags root runtime      # those of the SDK
  toolkit                          # the folder that has CUDA's include/ and lib64/
  version capability architecture  # the CUDA and the GPU that are reported, and the AMD GPU of try_compile()
  on_enable                        # a macro for each directory that enables CUDA
  try_compile_script               # a script for try_compile()'s project
)

function(_hipwright_describe_cuda_compiler description)
  _hipwright_read(description compiler flags root runtime toolkit version capability architecture)
  _hipwright_read(description on_enable try_compile_script)
  _hipwright_require_cmake_text(
    CompilerDescription
    "has the variables for the device link and the runtime of clang's CUDA"
    Compiler/Clang-CUDA.cmake
    CMAKE_CUDA_COMPILER_HAS_DEVICE_LINK_PHASE
    CMAKE_CUDA_RUNTIME_LIBRARY_LINK_OPTIONS_STATIC
  )
  _hipwright_may_be_unset(CMAKE_CUDA_COMPILER _HIPWRIGHT_CUDA_COMPILER)
  if(NOT "$CACHE{CMAKE_CUDA_COMPILER}" STREQUAL "$CACHE{_HIPWRIGHT_CUDA_COMPILER}")
    set(_HIPWRIGHT_REPLACED_CUDA_COMPILER "$CACHE{CMAKE_CUDA_COMPILER}" CACHE INTERNAL "")
  endif()
  # check_language() takes this for its answer.
  set(CMAKE_CUDA_COMPILER "${description_compiler}" CACHE FILEPATH "CUDA compiler" FORCE)
  set(_HIPWRIGHT_CUDA_COMPILER "${description_compiler}" CACHE INTERNAL "")
  set(_HIPWRIGHT_CUDA_DESCRIPTION "${CMAKE_PLATFORM_INFO_DIR}/CMakeCUDACompiler.cmake" CACHE INTERNAL "")

  _hipwright_join_arguments(compiler_flags ${description_flags})
  # As under nvcc, CUDA's headers come before a target's system folders, which may include the SDK's.
  _hipwright_join_arguments(first_flags -D_HIPWRIGHT_CUDA_SOURCE -isystem "${description_toolkit}/include")
  set(header_flags -include "${description_toolkit}/include/cuda_runtime.h")
  if(NOT description_root STREQUAL "/usr")
    list(PREPEND header_flags -isystem "${description_root}/include")
  endif()
  _hipwright_join_arguments(header_flags ${header_flags})
  _hipwright_identify_clang(identity "${description_compiler}" "${compiler_flags}")
  set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cuda_compiler")
  configure_file("${folder}/CMakeCUDACompiler.cmake.in" "${_HIPWRIGHT_CUDA_DESCRIPTION}" @ONLY)
endfunction()

# Removes what an earlier configure wrote, and brings back the compiler that it replaced.
function(_hipwright_forget_cuda_compiler)
  _hipwright_may_be_unset(CMAKE_CUDA_COMPILER)
  if(DEFINED CACHE{_HIPWRIGHT_CUDA_DESCRIPTION})
    file(REMOVE "${_HIPWRIGHT_CUDA_DESCRIPTION}")
    if("$CACHE{CMAKE_CUDA_COMPILER}" STREQUAL "${_HIPWRIGHT_CUDA_COMPILER}")
      unset(CMAKE_CUDA_COMPILER CACHE)
      if(_HIPWRIGHT_REPLACED_CUDA_COMPILER)
        set(CMAKE_CUDA_COMPILER "${_HIPWRIGHT_REPLACED_CUDA_COMPILER}" CACHE FILEPATH "CUDA compiler")
      endif()
    endif()
    unset(_HIPWRIGHT_REPLACED_CUDA_COMPILER CACHE)
    unset(_HIPWRIGHT_CUDA_DESCRIPTION CACHE)
  endif()
endfunction()

function(_hipwright_check_cuda_description)
  _hipwright_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  _hipwright_property(has_rules GLOBAL PROPERTY _HIPWRIGHT_CUDA_RULES_READ)
  if("CUDA" IN_LIST languages AND NOT has_rules)
    _hipwright_report_changed_cmake(CompilerDescription "takes the CUDA compiler from a description in the build folder")
  endif()
endfunction()

# Gives the path of what CMake finds out about clang as a C++ compiler, under CUDA's names. Asking CMake keeps this
# right for its every version, and C++ takes a fifth of the time of HIP.
function(_hipwright_identify_clang out compiler flags)
  _hipwright_may_be_unset(CMAKE_TOOLCHAIN_FILE CMAKE_MAKE_PROGRAM)
  set(project "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cuda_compiler/identify")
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
