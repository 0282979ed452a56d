# Paths as users write them, and searches of the disk.

# Cleans a path as a user or another system wrote it.
function(_hipwright_clean_path out text)
  string(REGEX REPLACE "^[ \t\r\n\"]+|[ \t\r\n\"]+$" "" path "${text}")
  string(REPLACE "\\" "/" path "${path}")
  if(NOT path STREQUAL "")
    get_filename_component(path "${path}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# /opt/rocm is usually a link, so one SDK has several names.
function(_hipwright_is_same_folder out left right)
  get_filename_component(left "${left}" REALPATH)
  get_filename_component(right "${right}" REALPATH)
  string(COMPARE EQUAL "${left}" "${right}" same)
  set(${out} "${same}" PARENT_SCOPE)
endfunction()

function(_hipwright_first_existing out)
  set(${out} "" PARENT_SCOPE)
  foreach(candidate IN LISTS ARGN)
    if(EXISTS "${candidate}")
      set(${out} "${candidate}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(_hipwright_glob_newest_first out)
  file(GLOB matches ${ARGN})
  list(SORT matches COMPARE NATURAL ORDER DESCENDING)
  set(${out} "${matches}" PARENT_SCOPE)
endfunction()

# Gives the SDK that a file lies in, or nothing.
function(_hipwright_root_around out file)
  set(${out} "" PARENT_SCOPE)
  if(NOT EXISTS "${file}")
    return()
  endif()
  file(REAL_PATH "${file}" target)
  foreach(folder IN ITEMS "${file}" "${target}")
    # The deepest layout is Fedora's lib64/rocm/llvm/bin.
    foreach(level RANGE 4)
      cmake_path(GET folder PARENT_PATH folder)
      if(EXISTS "${folder}/include/hip/hip_version.h")
        set(${out} "${folder}" PARENT_SCOPE)
        # A link in /usr/bin may lead to an SDK elsewhere.
        if(NOT folder STREQUAL "/usr")
          return()
        endif()
        break()
      endif()
    endforeach()
  endforeach()
endfunction()
