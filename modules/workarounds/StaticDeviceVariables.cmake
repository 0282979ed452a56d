# With relocatable device code, a static device variable that a kernel uses before the host does is undefined at the link.
# The launcher finds that in the object, and compiles the source in another way (launcher/static_variables.hpp).
_hipwright_include(plan/Workarounds plan/collect/Units plan/decide/Actions)

_hipwright_workaround(static_device_variables unit)

function(_hipwright_static_device_variables_for_unit unit)
  _hipwright_is_relocatable(is_relocatable ${unit})
  _hipwright_read(unit can_launch)
  if(is_relocatable AND unit_can_launch)
    _hipwright_act(${unit} launch static-variables REASON "a launcher keeps static device variables linkable")
  endif()
endfunction()
