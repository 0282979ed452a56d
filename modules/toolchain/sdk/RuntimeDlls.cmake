# Makes a Windows program load the SDK's runtime.
#
# Windows has no RUNPATH. It looks beside the program, then in System32, and only then on PATH, and AMD's driver puts
# a runtime of its own in System32.
_hipwright_include(toolchain/sdk/Paths)

function(_hipwright_runtime_dlls out sdk_root)
  string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${sdk_root}/bin")
  file(GLOB dlls "${pattern}/amdhip64*.dll" "${pattern}/amd_comgr*.dll" "${pattern}/hiprtc*.dll")
  set(${out} "${dlls}" PARENT_SCOPE)
endfunction()

# Gives those of the SDK's runtime DLLs that have a namesake in System32.
function(_hipwright_shadowed_dlls out sdk_root)
  _hipwright_clean_path(windows "$ENV{SystemRoot}")
  _hipwright_runtime_dlls(dlls "${sdk_root}")
  set(shadowed "")
  foreach(dll IN LISTS dlls)
    cmake_path(GET dll FILENAME name)
    if(NOT windows STREQUAL "" AND EXISTS "${windows}/System32/${name}")
      list(APPEND shadowed "${dll}")
    endif()
  endforeach()
  set(${out} "${shadowed}" PARENT_SCOPE)
endfunction()

# Puts the folders of the DLLs that follow, and then the SDK's, at the front of this process's PATH.
function(_hipwright_put_dlls_on_path sdk_root)
  set(folders "")
  foreach(dll IN LISTS ARGN)
    cmake_path(GET dll PARENT_PATH folder)
    list(APPEND folders "${folder}")
  endforeach()
  if(NOT sdk_root STREQUAL "")
    list(APPEND folders "${sdk_root}/bin")
  endif()
  list(REMOVE_DUPLICATES folders)
  cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST path)
  list(APPEND folders ${path})
  cmake_path(CONVERT "${folders}" TO_NATIVE_PATH_LIST path)
  set(ENV{PATH} "${path}")
endfunction()

# Copies the shadowed DLLs into a program's folder. It lists its copies there, so that it can keep them current and
# leave the project's own alone.
function(_hipwright_copy_shadowed_dlls sdk_root folder)
  _hipwright_shadowed_dlls(dlls "${sdk_root}")
  set(list_file "${folder}/hipwright-dlls.txt")
  if(dlls STREQUAL "" AND NOT EXISTS "${list_file}")
    return()
  endif()

  # Tests run side by side, and Windows cannot replace a DLL that one of them has loaded.
  file(LOCK "${folder}/hipwright-dlls.lock" GUARD FUNCTION)
  set(earlier "")
  if(EXISTS "${list_file}")
    file(READ "${list_file}" earlier)
  endif()
  foreach(dll IN LISTS earlier)
    cmake_path(GET dll FILENAME name)
    if(NOT dll IN_LIST dlls)
      file(REMOVE "${folder}/${name}")
    endif()
  endforeach()
  set(copies "")
  foreach(dll IN LISTS dlls)
    cmake_path(GET dll FILENAME name)
    if(dll IN_LIST earlier OR NOT EXISTS "${folder}/${name}")
      file(COPY "${dll}" DESTINATION "${folder}")
      list(APPEND copies "${dll}")
    endif()
  endforeach()
  file(WRITE "${list_file}" "${copies}")
endfunction()
