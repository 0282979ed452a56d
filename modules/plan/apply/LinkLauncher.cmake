# Applies `launch_link`.
include_guard(GLOBAL)

# Ours goes first, since a compiler cache must be followed by the compiler. It cannot precede a rule that needs a shell.
function(_hipwright_apply_launch_link subject cause action)
  _hipwright_read(subject targets)
  _hipwright_read(action values)
  cmake_path(SET script NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../scripts/${action_values}")
  _hipwright_join_arguments(command /bin/sh "${script}" "${CMAKE_COMMAND}")
  foreach(target IN LISTS subject_targets)
    _hipwright_property(rule TARGET ${target} PROPERTY RULE_LAUNCH_LINK)
    string(FIND "${rule}" "${command}" position)
    if(position EQUAL -1 AND NOT "${rule} ${command}" MATCHES "^[A-Za-z0-9_]+=|[$&|;(`]")
      string(STRIP "${command} ${rule}" rule)
      set_property(TARGET ${target} PROPERTY RULE_LAUNCH_LINK "${rule}")
    endif()
  endforeach()
endfunction()
