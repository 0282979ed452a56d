# clang's depfile lists the headers of the host pass alone, so an edit to one that only a device pass includes would
# leave a stale kernel. The launcher adds the others.
_hipwright_include(plan/Workarounds plan/decide/Actions toolchain/Launcher)

_hipwright_workaround(device_dependencies unit)

function(_hipwright_device_dependencies_for_unit unit)
  _hipwright_get(obstacle _HIPWRIGHT_LAUNCHER obstacle)
  if(obstacle STREQUAL "")
    _hipwright_act(${unit} launch dependencies REASON "a launcher lists the headers of the device passes")
  else()
    _hipwright_act(${unit} notice "<TARGETS> is not rebuilt when a header that only device code includes changes, because ${obstacle}.")
  endif()
endfunction()
