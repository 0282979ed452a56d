# Applies `set`, `append` and `variable`.
include_guard(GLOBAL)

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
function(_hipwright_apply_variable ending cause action)
  _hipwright_read(action values)
  list(POP_FRONT action_values _hipwright_name)
  _hipwright_append(${ending} variables ${_hipwright_name})
  _hipwright_write(${ending} ${_hipwright_name} "${action_values}")
endfunction()
