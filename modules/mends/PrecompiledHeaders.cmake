# CMake precompiles a header as C++, and clang refuses it for a source that it compiles as HIP.
include_guard(GLOBAL)
_hipwright_mend(precompiled_headers DEVICE CXX_READS PRECOMPILE_HEADERS PRECOMPILE_HEADERS_REUSE_FROM DISABLE_PRECOMPILE_HEADERS)

function(_hipwright_mend_precompiled_headers)
  get_property(disabled TARGET ${target} PROPERTY DISABLE_PRECOMPILE_HEADERS)
  if(NOT language STREQUAL "CXX" OR disabled)
    return()
  endif()
  get_property(owner TARGET ${target} PROPERTY PRECOMPILE_HEADERS_REUSE_FROM)
  if(NOT owner)
    set(owner ${target})
  endif()
  get_property(headers TARGET ${owner} PROPERTY PRECOMPILE_HEADERS)
  _hipwright_usage_requirement(passed_on PRECOMPILE_HEADERS ${linked})
  string(APPEND headers ";${passed_on}")
  if(NOT "${headers}" MATCHES "[^;]")
    return()
  endif()

  # Sources may rely on these headers without including them, so they are still forced in.
  set(file "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/${target}-headers-$<CONFIG>.hpp")
  set(evaluated "$<FILTER:$<GENEX_EVAL:$<TARGET_PROPERTY:_HIPWRIGHT_HEADERS>>,INCLUDE,.>")
  set(delimited "$<FILTER:${evaluated},INCLUDE,^[<\"]>")
  set(paths "$<FILTER:${evaluated},EXCLUDE,^[<\"]>")
  string(
    CONCAT content
    "$<$<BOOL:${delimited}>:#include $<JOIN:${delimited},\n#include >\n>"
    "$<$<BOOL:${paths}>:#include \"$<JOIN:${paths},\"\n#include \">\"\n>"
  )
  set_property(TARGET ${target} PROPERTY _HIPWRIGHT_HEADERS "${headers}")
  file(GENERATE OUTPUT "${file}" CONTENT "${content}" CONDITION "$<COMPILE_LANGUAGE:CXX>" TARGET ${target})
  set_property(TARGET ${targets} PROPERTY DISABLE_PRECOMPILE_HEADERS ON)
  _hipwright_add_flags(1 -include "${file}")
  _hipwright_explain("mend: the precompiled headers are included as text" 1 1)
  _hipwright_notice("${target_names} includes its precompiled headers as text, because clang cannot precompile them for HIP.")
endfunction()
