# Carries out a subject's actions. Each kind is a function _hipwright_apply_<kind>(subject cause action).
include_guard(GLOBAL)
foreach(
  _hipwright_module
  IN
  ITEMS CompileFlags Explain Launcher LinkFlags Messages Properties
)
  include("${CMAKE_CURRENT_LIST_DIR}/${_hipwright_module}.cmake")
endforeach()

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
