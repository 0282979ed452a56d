# Compiler caches know little of HIP's passes. Some versions of ccache drop -Xarch_ flags in silence, and others will
# not cache a mix of them. From clang 23 on, no cache sees the text of a device pass. The launcher makes up for both. It
# finds a cache when the build runs, since a script or a generator expression may hide one from configure.
_hipwright_include(plan/Workarounds plan/decide/Actions toolchain/Launcher)

_hipwright_workaround(ccache unit)

function(_hipwright_ccache_for_unit unit)
  _hipwright_read(unit launcher launch_rule sdk)
  _hipwright_read(unit_sdk compiler)
  _hipwright_get(obstacle _HIPWRIGHT_LAUNCHER obstacle)
  if(NOT obstacle STREQUAL "")
    return()
  elseif("${unit_launcher}${unit_launch_rule}" STREQUAL "" AND NOT unit_sdk_compiler MATCHES "ccache")
    _hipwright_act(${unit} launch caches)
  else()
    _hipwright_act(${unit} launch caches REASON "if a compiler cache runs, a launcher keeps it from losing device flags and edits")
  endif()
endfunction()
