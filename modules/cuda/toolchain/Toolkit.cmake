# The folder that stands for NVIDIA's toolkit, its packages and variables, and hipwright::cuda.
_hipwright_include(cuda/Libraries cuda/Record cuda/toolchain/Headers cuda/toolchain/Targets)

# Writing the headers takes time, so the target is filled in only for a build that uses it.
function(_hipwright_provide_cuda_target sdk)
  _hipwright_first_time(is_first hipwright::cuda)
  if(NOT is_first)
    return()
  endif()
  _hipwright_read(sdk root version compiler flags)
  if(sdk_version VERSION_LESS 5.7)
    message(
      FATAL_ERROR
      "Hipwright: CUDA's headers need HIP 5.7 or later, and the SDK in ${sdk_root} has HIP ${sdk_version}. Install a "
      "newer ROCm, such as that of Debian 13."
    )
  endif()
  _hipwright_cuda_headers(folder "${sdk_root}" "${sdk_compiler}" ${sdk_flags})
  cmake_path(GET folder PARENT_PATH root)
  _hipwright_write(_HIPWRIGHT_CUDA root "${root}")
  target_include_directories(hipwright::cuda INTERFACE "${folder}" "${sdk_root}/include")
  # That target's definition of the platform would send a project with a HIP port into its HIP branches.
  target_link_libraries(hipwright::cuda INTERFACE "$<LINK_ONLY:ROCmSDK::runtime>")
  target_compile_options(
    hipwright::cuda
    INTERFACE "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-include \"${folder}/cuda_runtime.h\">"
  )
endfunction()

# Lays the rest of a toolkit around the include folder, and leads each usual search there.
function(_hipwright_offer_toolkit sdk)
  _hipwright_get(root _HIPWRIGHT_CUDA root)
  _hipwright_cuda_version(version)
  string(REGEX MATCH "^[0-9]+\\.[0-9]+" release ${version})
  configure_file(
    "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/nvcc.in"
    "${root}/bin/nvcc"
    @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE
  )
  file(CONFIGURE OUTPUT "${root}/version.json" CONTENT "{\"cuda\": {\"version\": \"${version}\"}}\n")
  _hipwright_write_cuda_libraries("${root}" ${sdk})
  # A redirection comes before CMake's own find modules, whatever the project does to CMAKE_MODULE_PATH.
  foreach(package IN ITEMS CUDAToolkit CUDA)
    _hipwright_write_cuda_package("${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}" ${package} ${version} ${package})
  endforeach()
  _hipwright_may_be_unset(CUDA_HOME CUDA_PATH)
  foreach(variable IN ITEMS CUDA_HOME CUDA_PATH)
    if(NOT "$ENV{${variable}}" STREQUAL "" AND NOT "$ENV{${variable}}" STREQUAL root)
      _hipwright_notice("HIPWRIGHT_CUDA_AS_HIP is on, so the environment's ${variable} gives way to ${root}.")
    endif()
    set(ENV{${variable}} "${root}")
  endforeach()
  # CMake looks for programs there, and for packages beside it.
  cmake_path(CONVERT "${root}/bin;$ENV{PATH}" TO_NATIVE_PATH_LIST path)
  set(ENV{PATH} "${path}")
  foreach(package IN ITEMS Thrust CUB libcudacxx CCCL)
    _hipwright_template_version(version ${package} "${root}/include")
    string(TOLOWER ${package} name)
    _hipwright_write_cuda_package("${root}/lib64/cmake/${name}" ${package} ${version} Templates)
  endforeach()
endfunction()

# Gives the version that a package's header has, or that which came with CUDA 12.0.
function(_hipwright_template_version out package folder)
  set(header thrust/version.h)
  if(package STREQUAL "CUB")
    set(header cub/version.cuh)
  endif()
  set(line "")
  if(EXISTS "${folder}/${header}")
    file(STRINGS "${folder}/${header}" line REGEX "^#define (THRUST|CUB)_VERSION [0-9]+" LIMIT_COUNT 1)
  endif()
  set(version 2.0.1)
  if(line MATCHES "[0-9]+")
    math(EXPR major "${CMAKE_MATCH_0} / 100000")
    math(EXPR minor "${CMAKE_MATCH_0} / 100 % 1000")
    math(EXPR patch "${CMAKE_MATCH_0} % 100")
    set(version ${major}.${minor}.${patch})
  endif()
  set(${out} ${version}.0 PARENT_SCOPE)
endfunction()

# The package loads a module of packages/. Any version will do: a name that is missing is an error where it is used.
function(_hipwright_write_cuda_package folder package version module)
  string(TOLOWER ${package} name)
  set(module "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../packages/${module}.cmake")
  file(CONFIGURE OUTPUT "${folder}/${name}-config.cmake" CONTENT "include([==[@module@]==])\n" @ONLY)
  file(
    CONFIGURE
    OUTPUT "${folder}/${name}-config-version.cmake"
    CONTENT "set(PACKAGE_VERSION ${version})\nset(PACKAGE_VERSION_COMPATIBLE TRUE)\nset(PACKAGE_VERSION_EXACT TRUE)\n"
  )
endfunction()

# Sets one of the results that CMake's modules keep in the cache, where every scope sees it. An entry of the user's stays.
macro(_hipwright_publish_everywhere name value)
  set(${name} "${value}" PARENT_SCOPE)
  if(NOT DEFINED CACHE{${name}})
    _hipwright_may_be_unset(_HIPWRIGHT_TOOLKIT_ENTRIES)
    set(${name} "${value}" CACHE INTERNAL "")
    set(_HIPWRIGHT_TOOLKIT_ENTRIES "$CACHE{_HIPWRIGHT_TOOLKIT_ENTRIES};${name}" CACHE INTERNAL "")
  endif()
endmacro()

# They last for one configure, since the next may be for NVIDIA's toolkit.
function(_hipwright_forget_toolkit_entries)
  foreach(name IN LISTS _HIPWRIGHT_TOOLKIT_ENTRIES ITEMS _HIPWRIGHT_TOOLKIT_ENTRIES)
    unset("${name}" CACHE)
  endforeach()
endfunction()

# Sets the variables of CMake's FindCUDAToolkit.
function(_hipwright_publish_toolkit)
  _hipwright_define_toolkit_targets()
  set(cuda _HIPWRIGHT_CUDA)
  _hipwright_read(cuda major minor root)
  _hipwright_cuda_version(version)
  set(CUDAToolkit_VERSION ${version} PARENT_SCOPE)
  set(CUDAToolkit_VERSION_MAJOR ${cuda_major} PARENT_SCOPE)
  set(CUDAToolkit_VERSION_MINOR ${cuda_minor} PARENT_SCOPE)
  set(CUDAToolkit_VERSION_PATCH 0 PARENT_SCOPE)
  set(CUDAToolkit_INCLUDE_DIRS "${cuda_root}/include" PARENT_SCOPE)
  set(CUDAToolkit_LIBRARY_DIR "${cuda_root}/lib64" PARENT_SCOPE)
  set(CUDAToolkit_LIBRARY_ROOT "${cuda_root}" PARENT_SCOPE)
  set(CUDAToolkit_TARGET_DIR "${cuda_root}" PARENT_SCOPE)
  _hipwright_publish_everywhere(CUDAToolkit_BIN_DIR "${cuda_root}/bin")
  _hipwright_publish_everywhere(CUDAToolkit_NVCC_EXECUTABLE "${cuda_root}/bin/nvcc")
  _hipwright_get(libraries _HIPWRIGHT_CUDA_LIBRARIES all)
  foreach(library IN LISTS libraries)
    _hipwright_read(library name parts file)
    if(NOT library_file STREQUAL "")
      foreach(name IN LISTS library_name library_parts)
        _hipwright_publish_everywhere(CUDA_${name}_LIBRARY "${library_file}")
        _hipwright_publish_everywhere(CUDA_${name}_static_LIBRARY "${library_file}")
      endforeach()
    endif()
  endforeach()
endfunction()
