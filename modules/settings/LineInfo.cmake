_hipwright_include(plan/Conditions plan/Facts plan/Settings plan/collect/Directories plan/decide/Actions)

#[=[.md:
## LINE_INFO

A boolean, off by default. Adds line tables to device code, for [profilers](tools.md#profiling), and changes no
instruction. Code that already has full debug information keeps it. For nvcc it is `-lineinfo`. The variable also
reaches the HIP sources of `hipwright_add_code_object()`.
#]=]
_hipwright_setting(LINE_INFO BOOLEAN DEFAULT off)
_hipwright_flag_fact(nvcc_debug_flags -G --device-debug)

# The last -g flag wins, so clang's would take the variables out of a -g. nvcc warns about both together.
function(_hipwright_decide_line_info unit choice value)
  if(NOT value)
    return()
  endif()
  _hipwright_read(unit backend scopes unoptimised lacks_debug_info DEVICE_DEBUG)
  set(flags -Xarch_device -gline-tables-only)
  set(full "-g([23]|gdb[23]?|lldb|dwarf[-0-9]*)?")
  set(less "-g([01]|gdb[01]|mlt|line-[-a-z]+)")
  if(unit_backend STREQUAL "nvcc")
    set(flags -lineinfo)
    set(full "-G|--device-debug")
    set(less "${full}")
  endif()

  _hipwright_ends_with_flag(has_more ${unit} "${full}" "${less}")
  if(unit_DEVICE_DEBUG STREQUAL "full" AND (unit_lacks_debug_info OR unit_backend STREQUAL "nvcc"))
    _hipwright_any(has_more "${has_more}" "${unit_unoptimised}")
  endif()
  _hipwright_not(lacks_lines "${has_more}")

  # Flags that go on single sources would follow a source's own.
  set(scopes "${unit_scopes}")
  foreach(source IN LISTS unit_scopes)
    _hipwright_read(source flags)
    if(";${source_flags};" MATCHES "[;: ](${full})[;> ]")
      list(REMOVE_ITEM scopes ${source})
    endif()
  endforeach()
  if(scopes OR NOT unit_scopes)
    _hipwright_write(${choice} scopes "${scopes}")
    _hipwright_act(${choice} compile ${flags} IF "${lacks_lines}" OTHERWISE "the device code has full debug information")
  endif()
endfunction()

# Gives the condition that, of the device's flags that match either pattern, the last matches `wanted`.
function(_hipwright_ends_with_flag out unit wanted rival)
  _hipwright_read(unit directory language target_flags options)
  _hipwright_read(unit_directory configurations)
  set(for_host "-(Xarch_host|Xcompiler)[; ]+[^;> ]+")
  set(flags "")
  foreach(configuration IN LISTS unit_directory_configurations)
    _hipwright_flag_variables(text ${unit_directory} ${unit_language} ${configuration})
    string(REGEX REPLACE "${for_host}" "" text "${text} ${unit_target_flags}")
    string(REGEX REPLACE "[; ]+" " " text "${text}")
    if(" ${text} " MATCHES ".* (${wanted}|${rival}) ")
      set(flag "${CMAKE_MATCH_1}")
      _hipwright_in_configurations(condition ${configuration})
      list(APPEND flags "$<${condition}:${flag}>")
    endif()
  endforeach()
  string(REGEX REPLACE "${for_host}" "" options "${unit_options}")
  list(APPEND flags "${options}")

  set(${out} 0 PARENT_SCOPE)
  if(";${flags};" MATCHES "[;: ,](${wanted})[;> ,]")
    string(REPLACE ";" "$<SEMICOLON>" flags "$<1:${flags}>")
    set(levels "$<JOIN:$<FILTER:${flags},INCLUDE,(^|[: ])(${wanted}|${rival})($)>, >")
    set(${out} "$<BOOL:$<FILTER:${levels},INCLUDE,(^|[: ])(${wanted})($)>>" PARENT_SCOPE)
  endif()
endfunction()
