# Under link-time optimisation a HIP object is bitcode, in which clang does not see the handle of its relocatable
# device code. The link then fails on __hip_gpubin_handle_*, or on every symbol that an archive holds.
_hipwright_include(plan/Workarounds plan/collect/Units plan/decide/Actions)

_hipwright_workaround(relocatable_code_with_lto unit)

function(_hipwright_relocatable_code_with_lto_for_unit unit)
  _hipwright_is_relocatable(is_relocatable ${unit})
  _hipwright_read(unit uses_lto sources)
  if(NOT unit_uses_lto OR NOT is_relocatable)
    return()
  endif()
  _hipwright_cause(cause ${unit} "workaround relocatable_code_with_lto: it cannot be linked from host bitcode")
  _hipwright_act(${cause} compile -fno-lto)
  _hipwright_sources_with(optimised "${unit_sources}" lto_flags -flto)
  if(optimised)
    _hipwright_act(${cause} compile -fno-lto SOURCES ${optimised})
  endif()
  _hipwright_act(
    ${cause}
    notice
    "The HIP sources of <TARGETS> are compiled without link-time optimisation, which breaks relocatable device code."
  )
endfunction()
