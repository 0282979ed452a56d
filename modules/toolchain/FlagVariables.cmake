# Hipwright adds to a flag variable with a normal variable, which would hide what a project later forces into the cache
# entry. So wherever the variable still has Hipwright's value, it is made anew from a changed entry.
_hipwright_include(internals/HiddenEntry toolchain/sdk/HostOnlyFlags)

_hipwright_record_type(
  FLAG_VARIABLE
  first last initial made_from_*
  was_stale  # the project could read a value that was made from an older entry
)

# Gives the variable's flags between `first` and `last`, with those for the host kept from the device.
function(_hipwright_extend_flag_variable out name first last)
  _hipwright_may_be_unset(${name})
  _hipwright_write(_HIPWRIGHT_FLAG_VARIABLE/${name} first "${first}" last "${last}")
  _hipwright_stands_for_entry(follows ${name})
  if(follows OR "${${name}}" STREQUAL "$CACHE{${name}}")
    _hipwright_flags_from_entry(flags ${name})
    _hipwright_write(_HIPWRIGHT_FLAG_VARIABLE/${name} initial "${flags}")
    # On Windows the project may yet append a path that no watch can take.
    if(NOT CMAKE_HOST_WIN32)
      _hipwright_watch_hidden_entry(${name} "${flags}" _hipwright_renew_flag_variable)
    endif()
  else()
    # The project's own variable hides the entry in plain CMake too.
    _hipwright_extend_flags(flags ${name} "${${name}}")
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

function(_hipwright_extend_flags out name flags)
  set(variable _HIPWRIGHT_FLAG_VARIABLE/${name})
  _hipwright_read(variable first last)
  string(FIND "${flags}" "${variable_first}" position)
  if(position EQUAL -1)
    string(STRIP "${variable_first} ${flags}" flags)
  endif()
  string(FIND "${flags}" "${variable_last}" position)
  if(position EQUAL -1)
    string(APPEND flags " ${variable_last}")
  endif()
  _hipwright_keep_from_device(flags "${flags}" " ")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

function(_hipwright_flags_from_entry out name)
  _hipwright_may_be_unset(${name})
  _hipwright_extend_flags(flags ${name} "$CACHE{${name}}")
  set_property(GLOBAL PROPERTY "_HIPWRIGHT_FLAG_VARIABLE/${name}.made_from_${flags}" "$CACHE{${name}}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Tells whether the variable has a value that was made from the cache entry.
function(_hipwright_stands_for_entry out name)
  _hipwright_may_be_unset(${name})
  get_property(is_ours GLOBAL PROPERTY "_HIPWRIGHT_FLAG_VARIABLE/${name}.made_from_${${name}}" SET)
  set(${out} "${is_ours}" PARENT_SCOPE)
endfunction()

# Sets the variable in the caller's scope, which for a watch is the one that reads or writes it.
function(_hipwright_renew_flag_variable name access)
  if(NOT access MATCHES "^(READ|MODIFIED)_ACCESS$")
    return()
  endif()
  _hipwright_may_be_unset(${name})
  get_property(_hipwright_entry GLOBAL PROPERTY "_HIPWRIGHT_FLAG_VARIABLE/${name}.made_from_${${name}}")
  if(_hipwright_entry STREQUAL "$CACHE{${name}}")
    return()
  endif()
  _hipwright_stands_for_entry(is_ours ${name})
  if(is_ours AND access STREQUAL "READ_ACCESS")
    _hipwright_flags_from_entry(flags ${name})
    set(${ARGV0} "${flags}" PARENT_SCOPE)
  elseif(is_ours AND "${${name}}" STREQUAL "${ARGV2}")
    # The project took the new flags out. The space keeps its value from passing for an old one of ours.
    set(${ARGV0} "${ARGV2} " PARENT_SCOPE)
  endif()
endfunction()

# For a directory's end. Where no watch ran, the project may have added to an outdated value of Hipwright's.
function(_hipwright_renew_hip_flags)
  _hipwright_may_be_unset(CMAKE_HIP_FLAGS)
  _hipwright_get(initial _HIPWRIGHT_FLAG_VARIABLE/CMAKE_HIP_FLAGS initial)
  _hipwright_get(entry _HIPWRIGHT_FLAG_VARIABLE/CMAKE_HIP_FLAGS "made_from_${initial}")
  if(initial STREQUAL "" OR "${entry}" STREQUAL "$CACHE{CMAKE_HIP_FLAGS}")
    return()
  endif()
  set(flags "${CMAKE_HIP_FLAGS}")
  _hipwright_stands_for_entry(is_ours CMAKE_HIP_FLAGS)
  _hipwright_is_entry_watched(is_watched CMAKE_HIP_FLAGS)
  _hipwright_flags_from_entry(renewed CMAKE_HIP_FLAGS)
  string(FIND " ${flags} " " ${renewed} " renewed_at)
  string(FIND " ${flags} " " ${initial} " initial_at)
  string(FIND "${initial}" "${renewed}" within_initial_at)
  if(is_ours)
    if(NOT flags STREQUAL renewed)
      _hipwright_write(_HIPWRIGHT_FLAG_VARIABLE/CMAKE_HIP_FLAGS was_stale TRUE)
    endif()
    set(CMAKE_HIP_FLAGS "${renewed}" PARENT_SCOPE)
  elseif(NOT is_watched AND NOT initial_at EQUAL -1 AND (renewed_at EQUAL -1 OR NOT within_initial_at EQUAL -1))
    string(REPLACE "${initial}" "${renewed}" flags "${flags}")
    set(CMAKE_HIP_FLAGS "${flags}" PARENT_SCOPE)
  endif()
endfunction()
