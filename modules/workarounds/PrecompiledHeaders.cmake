# CMake precompiles a header as C++, and clang refuses it for a source that it compiles as HIP.
_hipwright_include(plan/Workarounds plan/collect/GeneratorExpressions plan/decide/Actions)

_hipwright_workaround(precompiled_headers unit)

function(_hipwright_precompiled_headers_for_unit unit)
  _hipwright_read(unit precompiled_headers PRECOMPILE_HEADERS)
  _hipwright_whole_items(headers "${unit_precompiled_headers}")
  if(headers STREQUAL "")
    return()
  endif()

  # Sources may rely on these headers without including them, so they are still forced in.
  _hipwright_cause(cause ${unit} "workaround precompiled_headers: CMake's are forced in as plain headers")
  _hipwright_act(${cause} set DISABLE_PRECOMPILE_HEADERS ON)
  _hipwright_act(${cause} force_headers ${headers})
  if(unit_PRECOMPILE_HEADERS MATCHES "^(off)?$")
    _hipwright_act(
      ${cause}
      notice
      "<TARGETS> includes its precompiled headers as plain headers, because CMake cannot precompile them for HIP. "
      "HIPWRIGHT_PRECOMPILE_HEADERS=ON does."
    )
  endif()
endfunction()
