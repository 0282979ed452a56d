# Paths into the toolkit. It lies in the build folder, which nothing that is installed may name.
_hipwright_include(cuda/Libraries)

# Gives the text of a property, in which the toolkit's paths have become those that last.
function(_hipwright_replace_toolkit_paths out name text)
  set(cuda _HIPWRIGHT_CUDA)
  _hipwright_read(cuda root sdk)
  set(${out} "${text}" PARENT_SCOPE)
  string(FIND "${text}" "${cuda_root}/" position)
  if(cuda_root STREQUAL "" OR position EQUAL -1)
    return()
  endif()
  _hipwright_read(cuda_sdk library_dir)
  string(ASCII 1 root)
  string(REPLACE "${cuda_root}/" "${root}" text "${text}")
  set(library_folder "${root}lib(64)?(/stubs)?")
  if(name MATCHES "^INTERFACE_.*INCLUDE_DIRECTORIES$")
    # A consumer gets the folder of its own build, if it has one.
    set(own "$<$<TARGET_EXISTS:hipwright::cuda>:$<TARGET_PROPERTY:hipwright::cuda,INTERFACE_INCLUDE_DIRECTORIES>>")
    string(REGEX REPLACE "${root}[^;>,]*" "$<BUILD_INTERFACE:\\0>$<INSTALL_INTERFACE:${own}>" text "${text}")
  elseif(name STREQUAL "INTERFACE_LINK_DIRECTORIES")
    string(
      REGEX REPLACE
      "${root}[^;>,]*"
      "$<BUILD_INTERFACE:\\0>$<INSTALL_INTERFACE:${cuda_sdk_library_dir}>"
      text
      "${text}"
    )
  elseif(name MATCHES "_RPATH$")
    string(REGEX REPLACE "${library_folder}" "${cuda_sdk_library_dir}" text "${text}")
  elseif(name MATCHES "LINK_LIBRARIES$|^IMPORTED_LOCATION$")
    # CMake then gives the program a path to ROCm's library.
    while(text MATCHES "${library_folder}/lib([-A-Za-z0-9_]+)\\.(so|a)[.0-9]*")
      set(path "${CMAKE_MATCH_0}")
      _hipwright_cuda_library_named(library ${CMAKE_MATCH_3})
      if(library STREQUAL "")
        string(REPLACE "${root}" "${cuda_root}/" file "${path}")
      else()
        _hipwright_get(file ${library} file)
      endif()
      if(file STREQUAL "")
        _hipwright_get(file _HIPWRIGHT_CUDA_LIBRARY/cudart file)
      endif()
      string(REPLACE "${path}" "${file}" text "${text}")
    endwhile()
  endif()
  string(REPLACE "${root}" "${cuda_root}/" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# A project's own copy of NVIDIA's template libraries has code for NVIDIA's GPUs alone. Gives a list of include folders in
# which the toolkit's stands for each such copy.
function(_hipwright_replace_template_copies out text)
  _hipwright_get(root _HIPWRIGHT_CUDA root)
  string(REGEX MATCHALL "([A-Za-z]:)?/[^;>,]*" folders "${text}")
  list(FILTER folders INCLUDE REGEX "/([Tt]hrust|cub|CUB|libcudacxx)[^/]*(/include)?/?$")
  foreach(folder IN LISTS folders)
    set(is_copy FALSE)
    foreach(header IN ITEMS thrust/version.h cub/cub.cuh nv/target)
      if(EXISTS "${folder}/${header}" AND NOT EXISTS "${folder}/thrust/system/hip" AND NOT EXISTS "${folder}/hip")
        set(is_copy TRUE)
      endif()
    endforeach()
    if(is_copy AND NOT root STREQUAL "")
      _hipwright_notice("The copy of NVIDIA's templates in ${folder} gives way to ROCm's.")
      string(APPEND text ";")
      foreach(end IN ITEMS ";" ">" ",")
        string(REPLACE "${folder}${end}" "${root}/include${end}" text "${text}")
      endforeach()
      string(REGEX REPLACE ";$" "" text "${text}")
    endif()
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
