# The action `remove_definitions <binary directory>`, for flags of add_definitions() that have moved to the targets.
_hipwright_include(internals/DefinitionFlags)

function(_hipwright_apply_remove_definitions subject cause action)
  _hipwright_read(action values)
  _hipwright_remove_definition_flags("${action_values}")
endfunction()
