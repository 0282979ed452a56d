# Records: declared fields that functions hand to each other by one handle. A handle is _HIPWRIGHT_<TYPE>, or
# _HIPWRIGHT_<TYPE>/<key> where there are several. Fields start empty, and so are those of an empty handle.
#
# A variable that is not set falls through to the user's cache entry of that name. So no function reads a name that it
# has not set, and commands that may leave their result unset write to names that start with _hipwright_.

# get_property(), with an empty result for a property that is not set.
function(_hipwright_property out)
  get_property(_hipwright_value ${ARGN})
  set(${out} "${_hipwright_value}" PARENT_SCOPE)
endfunction()

# Declares the fields that follow. One that ends in * stands for all that start so.
function(_hipwright_record_type type)
  _hipwright_add_fields(${type} ${ARGN})
endfunction()

# Declares more fields of a type that another file declares.
function(_hipwright_add_fields type)
  foreach(field IN LISTS ARGN)
    set_property(GLOBAL PROPERTY "_HIPWRIGHT_${type} has ${field}" TRUE)
    if(field MATCHES "(.+)[*]$")
      set_property(GLOBAL APPEND_STRING PROPERTY "_HIPWRIGHT_${type} prefixes" "|${CMAKE_MATCH_1}")
    endif()
  endforeach()
endfunction()

function(_hipwright_require_field record field)
  string(REGEX MATCH "^[^/]+" type "${record}/")
  get_property(is_declared GLOBAL PROPERTY "${type} has ${field}" SET)
  if(is_declared OR record STREQUAL "")
    return()
  endif()
  get_property(_hipwright_prefixes GLOBAL PROPERTY "${type} prefixes")
  if(NOT field MATCHES "^(/${_hipwright_prefixes})")
    message(FATAL_ERROR "Hipwright: the record ${record} has no field '${field}'. Correct the name, or declare it.")
  endif()
endfunction()

# Gives the handle of a new record.
function(_hipwright_record out type)
  get_property(_hipwright_count GLOBAL PROPERTY _HIPWRIGHT_RECORDS)
  math(EXPR count "0${_hipwright_count} + 1")
  set_property(GLOBAL PROPERTY _HIPWRIGHT_RECORDS ${count})
  set(${out} _HIPWRIGHT_${type}/${count} PARENT_SCOPE)
endfunction()

# _hipwright_write(${sdk} version "${version}" flags "${flags}"). Quote each value.
function(_hipwright_write record)
  foreach(position RANGE 2 ${ARGC} 2)
    if(position LESS ARGC)
      math(EXPR before "${position} - 1")
      _hipwright_require_field("${record}" "${ARGV${before}}")
      set_property(GLOBAL PROPERTY "${record}.${ARGV${before}}" "${ARGV${position}}")
    endif()
  endforeach()
endfunction()

function(_hipwright_append record field)
  _hipwright_require_field("${record}" "${field}")
  set_property(GLOBAL APPEND PROPERTY "${record}.${field}" ${ARGN})
endfunction()

# _hipwright_read(sdk version flags) sets sdk_version and sdk_flags from the record whose handle is in `sdk`.
macro(_hipwright_read handle)
  foreach(_hipwright_field IN ITEMS ${ARGN})
    get_property(_hipwright_value GLOBAL PROPERTY "${${handle}}.${_hipwright_field}")
    if(NOT DEFINED _hipwright_value)
      _hipwright_require_field("${${handle}}" "${_hipwright_field}")
    endif()
    set(${handle}_${_hipwright_field} "${_hipwright_value}")
  endforeach()
endmacro()

# Gives one field, for a record or a field whose name is computed.
function(_hipwright_get out record field)
  get_property(_hipwright_value GLOBAL PROPERTY "${record}.${field}")
  if(NOT DEFINED _hipwright_value)
    _hipwright_require_field("${record}" "${field}")
  endif()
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
