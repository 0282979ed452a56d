# Finds and marks the flags of host_only_flags.inc, for the commands that have no launcher: checks, probes and links.

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../../launcher/host_only_flags.inc" _hipwright_flags REGEX "^\"")
string(REGEX MATCHALL "-[^\"]+" _hipwright_flags "${_hipwright_flags}")
set_property(GLOBAL PROPERTY _HIPWRIGHT_HOST_ONLY_FLAGS ${_hipwright_flags})

# Gives the host-only flags in a command line or list of options that are not yet marked as such.
function(_hipwright_find_host_only_flags out text)
  _hipwright_property(patterns GLOBAL PROPERTY _HIPWRIGHT_HOST_ONLY_FLAGS)
  list(JOIN patterns "|" pattern)
  string(REGEX REPLACE "-Xarch_[^ ;]+[ ;]+[^ ;]+" "" text "${text}")
  string(REGEX MATCHALL "(${pattern})[-=+_./%A-Za-z0-9]*(,[0-9]+)?" flags "${text}")
  list(REMOVE_DUPLICATES flags)
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Puts -Xarch_host before each host-only flag in the text that lacks it. The flags are divided by the separator.
function(_hipwright_keep_from_device out text separator)
  set(${out} "${text}" PARENT_SCOPE)
  _hipwright_find_host_only_flags(flags "${text}")
  if(NOT flags)
    return()
  endif()
  # With the separator after each -Xarch_ hidden, a flag that is already for one side matches no longer.
  string(ASCII 6 hidden)
  string(REGEX REPLACE "(-Xarch_[^ ;]+)${separator}+" "\\1${hidden}" text "${separator}${text}${separator}")
  foreach(flag IN LISTS flags)
    set(plain "${separator}${flag}${separator}")
    set(marked "${separator}-Xarch_host${hidden}${flag}${separator}")
    # A flag variable is on the link line too, where older clangs report a marked flag as unused.
    if(separator STREQUAL " ")
      set(marked " --start-no-unused-arguments${marked}--end-no-unused-arguments ")
    endif()
    # Two equal flags in a row share a separator.
    string(REPLACE "${plain}" "${marked}" text "${text}")
    string(REPLACE "${plain}" "${marked}" text "${text}")
  endforeach()
  string(REPLACE "${hidden}" "${separator}" text "${text}")
  string(REGEX REPLACE "^.(.*).$" "\\1" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
