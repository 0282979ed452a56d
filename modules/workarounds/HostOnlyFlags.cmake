# A flag for the host's processor, such as -fcf-protection, also reaches the device pass, which rejects it.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../sdk/HostOnlyFlags.cmake")
_hipwright_workaround(host_only_flags directory unit)
_hipwright_property(_hipwright_flags GLOBAL PROPERTY _HIPWRIGHT_HOST_ONLY_FLAGS)
_hipwright_flag_fact(host_only_flags ${_hipwright_flags})

# These variables also reach links, which have no launcher.
function(_hipwright_host_only_flags_for_directory ending)
  _hipwright_read(ending hip_compiler_id hip_flag_variables)
  if(NOT ending_hip_compiler_id STREQUAL "Clang")
    return()
  endif()
  foreach(variable IN LISTS ending_hip_flag_variables)
    _hipwright_get(flags ${ending} ${variable})
    _hipwright_keep_from_device(marked "${flags}" " ")
    if(NOT marked STREQUAL flags)
      _hipwright_act(${ending} variable ${variable} "${marked}" REASON "${variable} has flags for the host")
    endif()
  endforeach()
endfunction()

function(_hipwright_host_only_flags_for_unit unit)
  _hipwright_get(obstacle _HIPWRIGHT_LAUNCHER obstacle)
  if(obstacle STREQUAL "")
    _hipwright_act(${unit} launch host-only REASON "a launcher puts -Xarch_host before any flag for the host's processor")
    return()
  endif()
  _hipwright_read(unit variable_flags target_flags options sources)
  set(text "${unit_variable_flags} ${unit_target_flags} ${unit_options}")
  foreach(source IN LISTS unit_sources)
    _hipwright_read(source flags)
    string(APPEND text " ${source_flags}")
  endforeach()
  _hipwright_find_host_only_flags(flags "${text}")
  if(NOT flags STREQUAL "")
    list(JOIN flags " " flags)
    _hipwright_act(
      ${unit}
      notice
      "The workaround host_only_flags does not apply to <TARGETS>, because ${obstacle}. The device pass gets ${flags}, "
      "and may fail. Put -Xarch_host before each such flag."
    )
  endif()
endfunction()
