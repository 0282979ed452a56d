# clang's depfile lists the headers of the host pass alone, so an edit to one that only a device pass includes would
# leave a stale kernel. The launcher adds the others.
_hipwright_include(plan/Workarounds plan/decide/Actions)

_hipwright_workaround(device_dependencies unit)

function(_hipwright_device_dependencies_for_unit unit)
  set(launcher _HIPWRIGHT_LAUNCHER)
  _hipwright_read(launcher obstacle is_declined)
  set(text "rebuilt when a header that only device code includes changes, because ${launcher_obstacle}.")
  if(launcher_obstacle STREQUAL "")
    _hipwright_act(${unit} launch dependencies REASON "a launcher lists the headers of the device passes")
  elseif(launcher_is_declined)
    _hipwright_act(${unit} notice "<TARGETS> is not ${text}")
  else()
    _hipwright_act(
      ${unit}
      error
      "<TARGETS> would not be ${text} Use a Ninja or Makefile generator, or accept stale kernels with -DHIPWRIGHT_LAUNCHER=OFF."
    )
  endif()
endfunction()
