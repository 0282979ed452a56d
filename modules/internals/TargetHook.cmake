# CMake has no hook for a new target. But it reads a variable that initialises a property whenever it creates one.
_hipwright_include(internals/Checks)

# Calls the function now, and then from the scope that creates each later target.
function(_hipwright_on_new_targets function)
  define_property(TARGET PROPERTY _HIPWRIGHT_NEW_TARGET INITIALIZE_FROM_VARIABLE _HIPWRIGHT_NEW_TARGET)
  _hipwright_watch(_HIPWRIGHT_NEW_TARGET ${function})
  add_library(hipwright::_first INTERFACE IMPORTED GLOBAL)
  _hipwright_get(was_called _HIPWRIGHT_WATCHED/_HIPWRIGHT_NEW_TARGET was_accessed)
  if(NOT was_called)
    _hipwright_report_changed_cmake(TargetHook "reports reading a variable when it creates a target")
  endif()
endfunction()
