# On Windows CMake links with -fuse-ld=lld-link, and newer clang then stops the link of relocatable device code with
# "invalid linker name". -fuse-ld=lld gives the host the same linker. It is a link item, since CMake's flag
# follows all link options.
_hipwright_include(plan/Facts plan/Workarounds plan/collect/Units plan/decide/Actions)

_hipwright_workaround(windows_device_link unit)
_hipwright_variable_facts(WIN32)

function(_hipwright_windows_device_link_for_unit unit)
  _hipwright_is_relocatable(is_relocatable ${unit})
  _hipwright_read(unit directory type)
  _hipwright_read(unit_directory WIN32)
  if(NOT unit_directory_WIN32 OR NOT is_relocatable)
    return()
  endif()
  set(property LINK_LIBRARIES)
  if(unit_type MATCHES "STATIC|OBJECT")
    set(property INTERFACE_LINK_LIBRARIES)
  endif()
  _hipwright_cause(cause ${unit} "workaround windows_device_link: the device link rejects lld-link")
  _hipwright_act(${cause} append ${property} -fuse-ld=lld)
  _hipwright_act(${cause} show -fuse-ld=lld)
endfunction()
