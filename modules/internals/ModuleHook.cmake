# CMake does not redirect include(<module>) as it does find_package(), and has no hook after it. But it sets
# CMAKE_CURRENT_LIST_DIR again when a file ends.

_hipwright_record_type(MODULE_HOOK function stem)

# Calls the function whenever a module that sets the variable has been read. After setting it, the module may include
# only the files of a folder with its own name.
function(_hipwright_after_module variable function)
  _hipwright_write(_HIPWRIGHT_MODULE_HOOK function ${function})
  variable_watch(${variable} _hipwright_enter_module)
endfunction()

function(_hipwright_enter_module variable access value file)
  if(access STREQUAL "MODIFIED_ACCESS")
    cmake_path(REMOVE_EXTENSION file LAST_ONLY OUTPUT_VARIABLE stem)
    _hipwright_write(_HIPWRIGHT_MODULE_HOOK stem "${stem}")
    variable_watch(CMAKE_CURRENT_LIST_DIR _hipwright_leave_module)
  endif()
endfunction()

function(_hipwright_leave_module variable access value file)
  set(hook _HIPWRIGHT_MODULE_HOOK)
  _hipwright_read(hook function stem)
  string(FIND "${file}" "${hook_stem}" position)
  if(access STREQUAL "MODIFIED_ACCESS" AND NOT position EQUAL 0)
    _hipwright_write(${hook} stem "")
    cmake_language(CALL ${hook_function})
  endif()
endfunction()
