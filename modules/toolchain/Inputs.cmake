# Reads the cache entries that projects write too. What a project caches after Hipwright has used an entry would pass for
# the user's request in the next configure, which would then differ from the first. So a build folder remembers:
#   _HIPWRIGHT_GIVEN_<name>  the entry as Hipwright was given it
#   _HIPWRIGHT_LEFT_<name>   the entry as the last configure left it, if that came to its end
_hipwright_include(internals/CacheHelp)

_hipwright_record_type(INPUTS names)
_hipwright_record_type(INPUT value is_edited)
_hipwright_on(pass_starts _hipwright_remember_left_entries)

# Gives the entry without what the project made of it, and whether the user has changed it since the last configure.
function(_hipwright_given_entry out is_edited_out name)
  _hipwright_may_be_unset(${name} _HIPWRIGHT_GIVEN_${name})
  _hipwright_get(used _HIPWRIGHT_INPUTS names)
  set(value "$CACHE{${name}}")
  set(given "$CACHE{_HIPWRIGHT_GIVEN_${name}}")
  set(is_edited FALSE)
  if(name IN_LIST used)
    _hipwright_get(value _HIPWRIGHT_INPUT/${name} value)
    _hipwright_get(is_edited _HIPWRIGHT_INPUT/${name} is_edited)
  elseif(DEFINED CACHE{_HIPWRIGHT_GIVEN_${name}})
    _hipwright_cache_entry_author(author ${name})
    if(DEFINED CACHE{_HIPWRIGHT_LEFT_${name}})
      string(COMPARE NOTEQUAL "${value}" "$CACHE{_HIPWRIGHT_LEFT_${name}}" is_edited)
    elseif(NOT given STREQUAL "" OR author MATCHES "^(cmake|AMD GPUs to build for)$")
      # The last configure stopped early. A project seldom changes an entry that has a value, or keeps its help text.
      string(COMPARE NOTEQUAL "${value}" "${given}" is_edited)
    endif()
    if(NOT is_edited AND NOT author STREQUAL "user")
      set(value "${given}")
    endif()
  endif()
  set(${out} "${value}" PARENT_SCOPE)
  set(${is_edited_out} "${is_edited}" PARENT_SCOPE)
endfunction()

# Gives a variable's value, which is the given entry unless a normal variable hides that.
function(_hipwright_input out name)
  _hipwright_may_be_unset(${name})
  set(value "${${name}}")
  if(value STREQUAL "$CACHE{${name}}")
    _hipwright_given_entry(value is_edited ${name})
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Says that the entry has had its effect, so that whatever it holds later in this configure is the project's. If it is
# not in the cache yet, it counts as having the value that follows.
function(_hipwright_use_entry name)
  _hipwright_get(used _HIPWRIGHT_INPUTS names)
  if(name IN_LIST used OR CMAKE_SCRIPT_MODE_FILE)
    return()
  endif()
  _hipwright_given_entry(value is_edited ${name})
  if(NOT DEFINED CACHE{${name}})
    set(value "${ARGN}")
  endif()
  _hipwright_write(_HIPWRIGHT_INPUT/${name} value "${value}" is_edited ${is_edited})
  _hipwright_append(_HIPWRIGHT_INPUTS names ${name})
  set(_HIPWRIGHT_GIVEN_${name} "${value}" CACHE INTERNAL "")
  unset(_HIPWRIGHT_LEFT_${name} CACHE)
endfunction()

function(_hipwright_remember_left_entries)
  _hipwright_get(names _HIPWRIGHT_INPUTS names)
  _hipwright_may_be_unset(${names})
  foreach(name IN LISTS names)
    set(_HIPWRIGHT_LEFT_${name} "$CACHE{${name}}" CACHE INTERNAL "")
  endforeach()
endfunction()
