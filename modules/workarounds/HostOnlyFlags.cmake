# A flag for the host's processor, such as -fcf-protection, also reaches the device pass, which rejects it.
_hipwright_include(plan/Facts plan/Workarounds plan/decide/Actions toolchain/Launcher toolchain/sdk/HostOnlyFlags)

_hipwright_workaround(host_only_flags directory unit)
_hipwright_property(_hipwright_flags GLOBAL PROPERTY _HIPWRIGHT_HOST_ONLY_FLAGS)
_hipwright_flag_fact(host_only_flags ${_hipwright_flags})
_hipwright_property_fact(clang_tidy <LANG>_CLANG_TIDY)

# These variables also reach links, which have no launcher.
function(_hipwright_host_only_flags_for_directory directory)
  _hipwright_read(directory hip_compiler_id hip_flag_variables)
  if(NOT directory_hip_compiler_id STREQUAL "Clang")
    return()
  endif()
  foreach(variable IN LISTS directory_hip_flag_variables)
    _hipwright_get(flags ${directory} ${variable})
    _hipwright_keep_from_device(marked "${flags}" " ")
    if(NOT marked STREQUAL flags)
      _hipwright_act(${directory} variable ${variable} "${marked}" REASON "${variable} has flags for the host")
    endif()
  endforeach()
endfunction()

function(_hipwright_host_only_flags_for_unit unit)
  _hipwright_get(obstacle _HIPWRIGHT_LAUNCHER obstacle)
  if(obstacle STREQUAL "")
    _hipwright_act(${unit} launch host-only REASON "a launcher puts -Xarch_host before any flag for the host's processor")
    # CMake gives clang-tidy the command without the launcher.
    _hipwright_read(unit host_only_flags clang_tidy)
    if(unit_host_only_flags AND unit_clang_tidy AND NOT unit_clang_tidy MATCHES "-(device|host)-only")
      _hipwright_act(${unit} append CXX_CLANG_TIDY --extra-arg=--cuda-host-only --extra-arg=-Qunused-arguments)
    endif()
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
