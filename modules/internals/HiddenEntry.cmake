# A normal variable of ours would hide what a project later puts in the cache entry of that name. CMake has no hook for
# that, but it reads a variable anew after its watch has run.
_hipwright_include(internals/Checks)

_hipwright_record_type(HIDDEN_ENTRY entry is_watched hidden_by_*)

# Makes the variable give way, wherever it has this value, once the cache entry gets a new one.
function(_hipwright_give_way_to_entry name value)
  _hipwright_may_be_unset(${name})
  _hipwright_write(_HIPWRIGHT_HIDDEN_ENTRY/${name} entry "$CACHE{${name}}" "hidden_by_${value}" TRUE)
  _hipwright_watch_hidden_entry(${name} "${value}" _hipwright_show_changed_entry)
endfunction()

function(_hipwright_watch_hidden_entry name value command)
  # CMake parses the value again for the watch, and stops at a path of Windows.
  if(value MATCHES "\\\\([A-Za-z0-9]|$)|\\$[A-Za-z]*{")
    return()
  endif()
  _hipwright_is_entry_watched(is_watched ${name})
  if(NOT is_watched)
    _hipwright_write(_HIPWRIGHT_HIDDEN_ENTRY/${name} is_watched TRUE)
    _hipwright_check_hidden_entries()
    variable_watch(${name} ${command})
  endif()
endfunction()

function(_hipwright_is_entry_watched out name)
  _hipwright_get(is_watched _HIPWRIGHT_HIDDEN_ENTRY/${name} is_watched)
  set(${out} "${is_watched}" PARENT_SCOPE)
endfunction()

function(_hipwright_show_changed_entry name access value)
  if(NOT access STREQUAL "READ_ACCESS" OR NOT DEFINED CACHE{${name}})
    return()
  endif()
  get_property(_hipwright_entry GLOBAL PROPERTY _HIPWRIGHT_HIDDEN_ENTRY/${name}.entry)
  if(NOT "$CACHE{${name}}" STREQUAL "${_hipwright_entry}" AND NOT "$CACHE{${name}}" STREQUAL "")
    get_property(is_ours GLOBAL PROPERTY "_HIPWRIGHT_HIDDEN_ENTRY/${name}.hidden_by_${value}" SET)
    if(is_ours)
      unset(${ARGV0} PARENT_SCOPE)
    endif()
  endif()
endfunction()

function(_hipwright_check_hidden_entries)
  # CMake would hand a second watch the value that the first has freed.
  _hipwright_first_time(is_first "hidden entries checked")
  if(NOT is_first)
    return()
  endif()
  set(_HIPWRIGHT_READ_ANEW FALSE)
  variable_watch(_HIPWRIGHT_READ_ANEW _hipwright_change_while_read)
  if(NOT "${_HIPWRIGHT_READ_ANEW}")
    _hipwright_report_changed_cmake(HiddenEntry "reads a variable anew after its watch has run")
  endif()
endfunction()

function(_hipwright_change_while_read)
  set(_HIPWRIGHT_READ_ANEW TRUE PARENT_SCOPE)
endfunction()
