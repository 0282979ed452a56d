# find_package(CUDAToolkit), the CUDA:: targets and hipwright::cuda.
_hipwright_include(cuda/Libraries cuda/Record cuda/toolchain/Headers)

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
  _hipwright_cuda_headers(folders "${sdk_root}" "${sdk_compiler}" ${sdk_flags})
  _hipwright_write(_HIPWRIGHT_CUDA folders "${folders}")
  list(GET folders 0 written)
  target_include_directories(hipwright::cuda INTERFACE ${folders} "${sdk_root}/include")
  # That target's definition of the platform would send a project with a HIP port into its HIP branches.
  target_link_libraries(hipwright::cuda INTERFACE "$<LINK_ONLY:ROCmSDK::runtime>")
  target_compile_options(
    hipwright::cuda
    INTERFACE "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-include \"${written}/cuda_runtime.h\">"
  )
endfunction()

# A redirection comes before CMake's own find modules, whatever the project does to CMAKE_MODULE_PATH.
function(_hipwright_redirect_cuda_packages)
  _hipwright_cuda_version(version)
  foreach(package IN ITEMS CUDAToolkit CUDA)
    string(TOLOWER ${package} name)
    set(prefix "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}")
    file(
      WRITE "${prefix}-config.cmake"
      "include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../packages/${package}.cmake]==])\n"
    )
    # Any version will do: a name that is missing here is an error where it is used.
    file(
      WRITE "${prefix}-config-version.cmake"
      "set(PACKAGE_VERSION ${version})\nset(PACKAGE_VERSION_COMPATIBLE TRUE)\nset(PACKAGE_VERSION_EXACT TRUE)\n"
    )
  endforeach()
endfunction()

function(_hipwright_define_toolkit_targets)
  set(names "toolkit;cudart;cudart_static;cuda_driver;cudadevrt;culibos")
  foreach(name IN LISTS names)
    if(NOT TARGET CUDA::${name})
      add_library(CUDA::${name} INTERFACE IMPORTED GLOBAL)
      target_link_libraries(CUDA::${name} INTERFACE hipwright::cuda)
    endif()
  endforeach()

  _hipwright_get(sdk _HIPWRIGHT_CUDA sdk)
  _hipwright_read(sdk root library_dir)
  _hipwright_get(libraries _HIPWRIGHT_CUDA_LIBRARIES supported)
  foreach(library IN LISTS libraries)
    _hipwright_read(library name package)
    if(TARGET CUDA::${library_name})
      continue()
    endif()
    unset(_hipwright_file)
    find_library(_hipwright_file ${library_package} HINTS "${sdk_library_dir}" NO_CACHE)
    _hipwright_find_library_folder(folder ${library} "${sdk_root}/include")
    if(_hipwright_file AND folder)
      foreach(name IN ITEMS ${library_name} ${library_name}_static)
        add_library(CUDA::${name} INTERFACE IMPORTED GLOBAL)
        target_link_libraries(CUDA::${name} INTERFACE "${_hipwright_file}" hipwright::cuda)
        if(NOT folder STREQUAL "${sdk_root}/include")
          target_include_directories(CUDA::${name} INTERFACE "${folder}")
        endif()
      endforeach()
    endif()
  endforeach()
endfunction()

# Gives the reason why there is no CUDA::<name>.
function(_hipwright_missing_cuda_target out name)
  string(REGEX REPLACE "_static$" "" name "${name}")
  _hipwright_get(package _HIPWRIGHT_CUDA_LIBRARY/${name} package)
  if(package STREQUAL "")
    set(advice "It has no counterpart here. Leave out what needs it when HIPWRIGHT_CUDA_AS_HIP is on.")
  else()
    _hipwright_missing_library_advice(advice _HIPWRIGHT_CUDA_LIBRARY/${name})
  endif()
  set(${out} "${advice}" PARENT_SCOPE)
endfunction()

# A plain name such as cudart, which the linker would find in NVIDIA's toolkit or nowhere, becomes a target.
function(_hipwright_provide_cuda_libraries target possible certain)
  _hipwright_cuda_link_names(names)
  list(FILTER possible INCLUDE REGEX "^(CUDA::.+|${names})$")
  foreach(link IN LISTS possible)
    if(TARGET ${link})
      continue()
    endif()
    _hipwright_define_toolkit_targets()
    string(REGEX REPLACE "^CUDA::" "" name "${link}")
    string(REGEX REPLACE "^cuda$" cuda_driver name "${name}")
    if(NOT TARGET CUDA::${name} AND link IN_LIST certain)
      _hipwright_missing_cuda_target(advice ${name})
      message(FATAL_ERROR "Hipwright: ${target} links ${link}. ${advice}")
    elseif(TARGET CUDA::${name} AND NOT TARGET ${link})
      add_library(${link} INTERFACE IMPORTED GLOBAL)
      target_link_libraries(${link} INTERFACE CUDA::${name})
    endif()
  endforeach()
endfunction()

# Sets the variables of CMake's FindCUDAToolkit.
function(_hipwright_publish_toolkit)
  _hipwright_define_toolkit_targets()
  set(cuda _HIPWRIGHT_CUDA)
  _hipwright_read(cuda major minor sdk include_dirs)
  _hipwright_read(cuda_sdk root library library_dir)
  _hipwright_cuda_version(version)
  set(CUDAToolkit_VERSION ${version} PARENT_SCOPE)
  set(CUDAToolkit_VERSION_MAJOR ${cuda_major} PARENT_SCOPE)
  set(CUDAToolkit_VERSION_MINOR ${cuda_minor} PARENT_SCOPE)
  set(CUDAToolkit_VERSION_PATCH 0 PARENT_SCOPE)
  set(CUDAToolkit_INCLUDE_DIRS "${cuda_include_dirs}" PARENT_SCOPE)
  set(CUDAToolkit_LIBRARY_DIR "${cuda_sdk_library_dir}" PARENT_SCOPE)
  set(CUDAToolkit_LIBRARY_ROOT "${cuda_sdk_root}" PARENT_SCOPE)
  set(CUDAToolkit_TARGET_DIR "${cuda_sdk_root}" PARENT_SCOPE)
  set(CUDAToolkit_BIN_DIR "${cuda_sdk_root}/bin" PARENT_SCOPE)
  set(CUDA_cudart_LIBRARY "${cuda_sdk_library}" PARENT_SCOPE)
endfunction()
