# CMake does not redirect include(<module>) as it does find_package(), and has no hook after it. But it sets
# CMAKE_CURRENT_LIST_DIR again when a file ends.

_hipwright_record_type(MODULE_HOOK function includer)

# Calls the function whenever a module that sets the variable has been read. That module must be included by the project.
function(_hipwright_after_module variable function)
  _hipwright_write(_HIPWRIGHT_MODULE_HOOK function ${function})
  variable_watch(${variable} _hipwright_enter_module)
endfunction()

function(_hipwright_enter_module variable access)
  if(access STREQUAL "MODIFIED_ACCESS")
    _hipwright_write(_HIPWRIGHT_MODULE_HOOK includer "${CMAKE_PARENT_LIST_FILE}")
    variable_watch(CMAKE_CURRENT_LIST_DIR _hipwright_leave_module)
  endif()
endfunction()

function(_hipwright_leave_module variable access value file)
  set(hook _HIPWRIGHT_MODULE_HOOK)
  _hipwright_read(hook function includer)
  if(access STREQUAL "MODIFIED_ACCESS" AND file STREQUAL hook_includer)
    _hipwright_write(${hook} includer "")
    cmake_language(CALL ${hook_function})
  endif()
endfunction()
