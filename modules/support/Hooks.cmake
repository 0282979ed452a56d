# Hooks let a folder call those above it without knowing them. Each comment gives the arguments and the moment.

_hipwright_record_type(
  HOOKS
  load              # the package has loaded
  directory_ends    # a directory ends, and nothing of it is collected yet
  pass_starts       # all directories have ended, and no target is collected yet
  groups_collected  # every target is in a group, and nothing is decided yet
  decide_group      # <group>: before its workarounds
  choices_made      # <unit> <keyword>: unit.choices are that setting's, and may be changed
  decide_unit       # <unit>: after its settings, and before its workarounds
  decide_link       # <link>: before its workarounds
  pass_ends         # all actions are applied
  doctor_reports    # <report> <sdk>: the doctor's own sections are printed
)

function(_hipwright_on hook command)
  _hipwright_append(_HIPWRIGHT_HOOKS ${hook} ${command})
endfunction()

# Calls the hook's commands in the order of their registration. One that is a macro runs in the caller's scope.
macro(_hipwright_run_hook hook)
  _hipwright_get(_hipwright_commands _HIPWRIGHT_HOOKS ${hook})
  foreach(_hipwright_command IN LISTS _hipwright_commands)
    cmake_language(CALL ${_hipwright_command} ${ARGN})
  endforeach()
  unset(_hipwright_commands)
endmacro()
