# Flags that are forced into the cache count in the same configure, also where Hipwright's variables hide the entries.
_hipwright_include(toolchain/FlagVariables toolchain/sdk/HostOnlyFlags)

# The entries as each directory ended.
_hipwright_record_type(FORCED_FLAGS states)
_hipwright_on(pass_starts _hipwright_require_whole_hip_flags)

function(_hipwright_hip_flag_entries names_out state_out)
  _hipwright_configurations(configurations configuration "${CMAKE_BINARY_DIR}")
  string(TOUPPER "${configurations}" names)
  list(TRANSFORM names PREPEND CMAKE_HIP_FLAGS_)
  set(state "")
  foreach(name IN LISTS names ITEMS CMAKE_HIP_FLAGS)
    _hipwright_may_be_unset(${name})
    string(SHA1 state "${state}$CACHE{${name}}")
  endforeach()
  set(${names_out} "${names}" PARENT_SCOPE)
  set(${state_out} "${state}" PARENT_SCOPE)
endfunction()

# For a directory's end, before Hipwright changes its variables.
function(_hipwright_note_flag_entries)
  _hipwright_hip_flag_entries(names state)
  _hipwright_get(states _HIPWRIGHT_FORCED_FLAGS states)
  if(state IN_LIST states)
    return()
  endif()
  _hipwright_append(_HIPWRIGHT_FORCED_FLAGS states ${state})
  foreach(name IN LISTS names)
    _hipwright_may_be_unset(${name})
    _hipwright_find_host_only_flags(host_only "$CACHE{${name}}")
    if(NOT host_only STREQUAL "")
      _hipwright_flags_from_entry(flags ${name})
    endif()
  endforeach()
endfunction()

# Tells whether an entry has changed since some directory ended.
function(_hipwright_flags_were_forced_late out)
  _hipwright_hip_flag_entries(names state)
  _hipwright_get(states _HIPWRIGHT_FORCED_FLAGS states)
  list(REMOVE_ITEM states ${state})
  string(COMPARE NOTEQUAL "${states}" "" were_forced)
  set(${out} "${were_forced}" PARENT_SCOPE)
endfunction()

# Gives the caller's flag variables the entries' values, where Hipwright made them from older ones.
function(_hipwright_follow_flag_entries)
  _hipwright_hip_flag_entries(names state)
  _hipwright_may_be_unset(CMAKE_HIP_FLAGS ${names})
  _hipwright_renew_flag_variable(CMAKE_HIP_FLAGS READ_ACCESS)
  foreach(name IN LISTS names)
    _hipwright_stands_for_entry(is_ours ${name})
    if(is_ours)
      set(${name} "$CACHE{${name}}")
    endif()
  endforeach()
  _hipwright_propagate(CMAKE_HIP_FLAGS ${names})
endfunction()

# Without a watch, a second set(... FORCE) that adds to the variable would read it without what the first added.
function(_hipwright_require_whole_hip_flags)
  set(variable _HIPWRIGHT_FLAG_VARIABLE/CMAKE_HIP_FLAGS)
  _hipwright_read(variable initial was_stale)
  if(NOT variable_was_stale)
    return()
  endif()
  string(FIND "$CACHE{CMAKE_HIP_FLAGS}" "${variable_initial}" position)
  if(position EQUAL -1)
    return()
  endif()
  _hipwright_search_project_files(commands "\n[ \t]*[Ss][Ee][Tt][ \t]*[(][ \t\r\n]*CMAKE_HIP_FLAGS[ \t\r\n][^)]*FORCE")
  list(LENGTH commands count)
  if(count GREATER 1)
    _hipwright_get(given ${variable} "made_from_${variable_initial}")
    set_property(CACHE CMAKE_HIP_FLAGS PROPERTY VALUE "${given}")
    message(
      FATAL_ERROR
      "Hipwright: The project forces CMAKE_HIP_FLAGS into the cache in ${count} places, and adds to its earlier value. "
      "On Windows, or with a backslash in the flags, Hipwright sees only the last of them, so flags could be lost. "
      "Add them with string(APPEND CMAKE_HIP_FLAGS ...) or add_compile_options()."
    )
  endif()
endfunction()
