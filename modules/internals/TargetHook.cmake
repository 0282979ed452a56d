# CMake has no hook for a new target. But it reads a variable that initialises a property whenever it creates one.
_hipwright_include(internals/Checks)

# Calls function(variable access value) in the directory of each new target, and at other times.
function(_hipwright_on_new_targets variable function)
  variable_watch(${variable} ${function})
endfunction()

# Stops for a directory that was added after that call and has targets, none of which the function saw.
function(_hipwright_report_unseen_targets)
  _hipwright_report_changed_cmake(TargetHook "reports reading a variable when it creates a target")
endfunction()
