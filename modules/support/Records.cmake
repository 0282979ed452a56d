# Records: named fields that functions hand to each other by one handle.
#
# A variable that is not set falls through to the user's cache entry of that name. So no function reads a name that it
# has not set, and commands that may leave their result unset write to names that start with _hipwright_.
include_guard(GLOBAL)

# get_property(), with an empty result for a property that is not set.
function(_hipwright_property out)
  get_property(_hipwright_value ${ARGN})
  set(${out} "${_hipwright_value}" PARENT_SCOPE)
endfunction()

# Gives the handle of a new record, whose fields are all empty. A table's row needs no call: any name that starts
# with _HIPWRIGHT_ is a handle.
function(_hipwright_record out)
  get_property(_hipwright_count GLOBAL PROPERTY _HIPWRIGHT_RECORDS)
  math(EXPR count "0${_hipwright_count} + 1")
  set_property(GLOBAL PROPERTY _HIPWRIGHT_RECORDS ${count})
  set(${out} _HIPWRIGHT_${count} PARENT_SCOPE)
endfunction()

# _hipwright_write(${sdk} version "${version}" flags "${flags}"). Quote each value.
function(_hipwright_write record)
  foreach(position RANGE 2 ${ARGC} 2)
    if(position LESS ARGC)
      math(EXPR before "${position} - 1")
      set_property(GLOBAL PROPERTY "${record}.${ARGV${before}}" "${ARGV${position}}")
    endif()
  endforeach()
endfunction()

function(_hipwright_append record field)
  set_property(GLOBAL APPEND PROPERTY "${record}.${field}" ${ARGN})
endfunction()

# _hipwright_read(sdk version flags) sets sdk_version and sdk_flags from the record whose handle is in `sdk`.
macro(_hipwright_read handle)
  foreach(_hipwright_field IN ITEMS ${ARGN})
    get_property(_hipwright_value GLOBAL PROPERTY "${${handle}}.${_hipwright_field}")
    set(${handle}_${_hipwright_field} "${_hipwright_value}")
  endforeach()
endmacro()

# Gives one field, for a record or a field whose name is computed.
function(_hipwright_get out record field)
  get_property(_hipwright_value GLOBAL PROPERTY "${record}.${field}")
  set(${out} "${_hipwright_value}" PARENT_SCOPE)
endfunction()

# Tells whether this is the configure's first call with that key.
function(_hipwright_first_time out key)
  get_property(seen GLOBAL PROPERTY "_HIPWRIGHT_SEEN.${key}" SET)
  set_property(GLOBAL PROPERTY "_HIPWRIGHT_SEEN.${key}" TRUE)
  if(seen)
    set(${out} FALSE PARENT_SCOPE)
  else()
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Writes the texts, joined, to the record's field `fault`.
function(_hipwright_fail record)
  set(text "")
  math(EXPR last "${ARGC} - 1")
  foreach(position RANGE 1 ${last})
    string(APPEND text "${ARGV${position}}")
  endforeach()
  _hipwright_write(${record} fault "${text}")
endfunction()
