# Carries out a subject's actions. Each kind is a function _hipwright_apply_<kind>(subject cause action).
_hipwright_include(plan/apply/CompileFlags plan/apply/Explain)

function(_hipwright_apply subject)
  _hipwright_read(subject causes)
  if(subject_causes STREQUAL "")
    return()
  endif()
  foreach(cause IN LISTS subject_causes)
    _hipwright_read(cause actions)
    foreach(action IN LISTS cause_actions)
      _hipwright_read(action kind)
      if(NOT action_kind STREQUAL "show")
        cmake_language(CALL _hipwright_apply_${action_kind} ${subject} ${cause} ${action})
      endif()
    endforeach()
  endforeach()
  _hipwright_commit_compile_flags(${subject})
  _hipwright_explain(${subject})
endfunction()

# For a function that runs as a directory ends, since only that can set the directory's variables.
macro(_hipwright_apply_to_current_directory subject)
  _hipwright_apply(${subject})
  _hipwright_get(_hipwright_variables ${subject} variables)
  foreach(_hipwright_variable IN LISTS _hipwright_variables)
    _hipwright_get(_hipwright_value ${subject} variable_${_hipwright_variable})
    set(${_hipwright_variable} "${_hipwright_value}" PARENT_SCOPE)
  endforeach()
endmacro()

# The kinds of action.
_hipwright_include(plan/apply/FindHip plan/apply/Launcher plan/apply/LinkFlags plan/apply/Messages plan/apply/Properties)
_hipwright_include(plan/apply/RuntimeDlls)
