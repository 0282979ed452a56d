# Carries out the actions of a unit of FindHIP's (collect/FindHip.cmake). FindHIP writes its templates anew in every
# configure, and the generator reads them after this.
_hipwright_include(plan/Conditions plan/apply/Explain plan/apply/Messages)

function(_hipwright_apply_to_hipcc_unit unit)
  _hipwright_read(unit causes target type relocatable_flags)
  foreach(cause IN LISTS unit_causes)
    _hipwright_read(cause actions)
    foreach(action IN LISTS cause_actions)
      _hipwright_read(action kind values)
      if(action_kind STREQUAL "compile")
        _hipwright_add_hipcc_flags(${unit} ${action})
      elseif(action_kind STREQUAL "link")
        # hipcc links only programs, and only that of relocatable code has a step for the device.
        if(unit_type STREQUAL "EXECUTABLE" AND NOT unit_relocatable_flags STREQUAL "")
          set_property(TARGET ${unit_target} APPEND PROPERTY LINK_OPTIONS ${action_values})
        endif()
      elseif(NOT action_kind STREQUAL "show")
        cmake_language(CALL _hipwright_apply_${action_kind} ${unit} ${cause} ${action})
      endif()
    endforeach()
  endforeach()
  _hipwright_explain(${unit})
endfunction()

function(_hipwright_add_hipcc_flags unit action)
  _hipwright_read(unit has_unknown_script command target)
  _hipwright_read(action values condition)
  if(unit_has_unknown_script)
    list(JOIN action_values " " flags)
    _hipwright_stop(
      ${unit_target}
      "${unit_command} cannot be made to compile ${unit_target} with '${flags}', because the project's FindHIP has an "
      "unknown script. Put that in HIP_HIPCC_FLAGS, or use the SDK's FindHIP."
    )
  endif()
  list(TRANSFORM action_values REPLACE "^(.+)$" "[==[\\1]==]")
  list(JOIN action_values " " flags)
  _hipwright_when(flags "${action_condition}" "${flags}")
  _hipwright_add_to_templates(${unit} "set(__CC_INCLUDES " "list(APPEND __CC_FLAGS ${flags})")
endfunction()

# Under -M, clang runs the host pass alone. Any error is left for the compile to report.
function(_hipwright_apply_list_device_headers unit cause action)
  set(
    lines
    [[
set(header_list "${cmake_dependency_file}.device")
file(WRITE "${header_list}" "")
execute_process(
    COMMAND "${__CC}" -E --cuda-device-only "${source_file}" ${__CC_FLAGS} ${__CC_INCLUDES}
        -Xclang -header-include-file -Xclang "${header_list}" -Xclang -sys-header-deps
    OUTPUT_QUIET ERROR_QUIET
)
file(READ "${header_list}" device_headers)
file(APPEND "${cmake_dependency_file}.pre" "${device_headers}")
file(REMOVE "${header_list}")
]]
  )
  _hipwright_add_to_templates(${unit} "# Generate the cmake readable dependency" "${lines}")
endfunction()

function(_hipwright_add_to_templates unit next_line lines)
  _hipwright_read(unit templates)
  foreach(template IN LISTS unit_templates)
    file(READ "${template}" text)
    string(REPLACE "\n${next_line}" "\n${lines}\n${next_line}" text "${text}")
    file(WRITE "${template}" "${text}")
  endforeach()
endfunction()
