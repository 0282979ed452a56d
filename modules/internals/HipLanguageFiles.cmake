# How CMake's HIP language finds the SDK's hip-lang package, identifies the compiler, and remembers it.
_hipwright_include(internals/Checks)

# Gives the file in which a build folder has CMake's description of its HIP compiler.
function(_hipwright_hip_compiler_file out)
  _hipwright_require_cmake_text(
    HipLanguageFiles
    "takes the SDK's folder from a variable, and describes the HIP compiler in CMakeHIPCompiler.cmake"
    CMakeDetermineHIPCompiler.cmake
    "if(NOT CMAKE_HIP_COMPILER_ROCM_ROOT"
    "CMAKE_PLATFORM_INFO_DIR}/CMakeHIPCompiler.cmake"
  )
  set(${out} "${CMAKE_PLATFORM_INFO_DIR}/CMakeHIPCompiler.cmake" PARENT_SCOPE)
endfunction()

# Gives the folder whose cmake/ has the hip-lang package: the one that CMake was told, or else the SDK's.
function(_hipwright_language_package_parent out library_dir)
  _hipwright_may_be_unset(CMAKE_HIP_COMPILER_ROCM_LIB)
  set(${out} "${library_dir}" PARENT_SCOPE)
  if(CMAKE_HIP_COMPILER_ROCM_LIB)
    set(${out} "${CMAKE_HIP_COMPILER_ROCM_LIB}" PARENT_SCOPE)
  endif()
endfunction()

# Names the SDK to CMake, in the caller's scope. That is enough for NVIDIA's GPUs.
function(_hipwright_name_sdk_root root)
  set(CMAKE_HIP_COMPILER_ROCM_ROOT "${root}" PARENT_SCOPE)
endfunction()

# Tells CMake where the hip-lang package is, in the caller's scope.
function(_hipwright_guide_hip_language root library_dir resource_dir)
  _hipwright_language_package_parent(folder "${library_dir}")
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.28)
    set(behaviour "takes the folder of the hip-lang package from a variable")
    _hipwright_require_cmake_text(HipLanguageFiles "${behaviour}" CMakeDetermineHIPCompiler.cmake CMAKE_HIP_COMPILER_ROCM_LIB)
  elseif(NOT folder STREQUAL "${root}/lib")
    # Older CMake looks in <root>/lib alone, so it gets a root whose package leads to the real one.
    set(root "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/root")
    set(template "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/hip-lang-config.cmake.in")
    configure_file("${template}" "${root}/lib/cmake/hip-lang/hip-lang-config.cmake" @ONLY)
  endif()
  set(CMAKE_HIP_COMPILER_ROCM_ROOT "${root}" PARENT_SCOPE)
  set(CMAKE_HIP_COMPILER_ROCM_LIB "${folder}" PARENT_SCOPE)
  # From 3.31 CMake loads what it knows of the linker only for a compiler that works, and forgets that HIP's does. Later
  # configures would lose the link's depfile, so a changed library would cause no link.
  _hipwright_hip_compiler_file(compiler_file)
  if(EXISTS "${compiler_file}")
    set(CMAKE_HIP_COMPILER_WORKS TRUE PARENT_SCOPE)
  endif()
endfunction()

# To identify the compiler, older CMake splits the flags at every space, even in quotes. It then tries this variable's.
function(_hipwright_identification_flags variable_out value_out flags)
  set(${variable_out} CMAKE_HIP_COMPILER_ID_TEST_FLAGS_FIRST PARENT_SCOPE)
  set(${value_out} "" PARENT_SCOPE)
  if(CMAKE_VERSION VERSION_LESS 3.31 AND flags MATCHES "[\"']")
    set(${value_out} "-v ${flags}" PARENT_SCOPE)
  endif()
endfunction()
