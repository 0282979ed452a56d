# Applies `set`, `append`, `variable` and `rewrite`.

function(_hipwright_apply_set subject cause action)
  _hipwright_write_property(${subject} ${action} "")
endfunction()

function(_hipwright_apply_append subject cause action)
  _hipwright_write_property(${subject} ${action} APPEND)
endfunction()

function(_hipwright_write_property subject action how)
  _hipwright_read(subject targets)
  _hipwright_read(action values target)
  if(NOT action_target STREQUAL "")
    set(subject_targets "${action_target}")
  endif()
  string(REGEX MATCH "^([^;]+);?(.*)$" match "${action_values}")
  set_property(TARGET ${subject_targets} ${how} PROPERTY ${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
endfunction()

# Only the directory itself can set its variable, so this lists it in `variables` and stores the value under its name.
function(_hipwright_apply_variable directory cause action)
  _hipwright_read(action values)
  list(POP_FRONT action_values _hipwright_name)
  _hipwright_append(${directory} variables ${_hipwright_name})
  _hipwright_write(${directory} variable_${_hipwright_name} "${action_values}")
endfunction()

function(_hipwright_apply_rewrite subject cause action)
  _hipwright_read(action target name values)
  if(action_target STREQUAL "VARIABLE")
    _hipwright_append(${subject} variables ${action_name})
    _hipwright_write(${subject} variable_${action_name} "${action_values}")
  else()
    set_property(${action_target} PROPERTY ${action_name} "${action_values}")
  endif()
endfunction()
