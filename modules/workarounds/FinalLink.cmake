# Relocatable device code needs options on the final link. A library's usage requirements do not carry them through
# $<TARGET_OBJECTS>, nor through a private link under the old policy CMP0099, and GCC cannot do that link at all.
_hipwright_include(plan/Workarounds plan/decide/Actions)

_hipwright_workaround(final_link link)

function(_hipwright_final_link_for_link link)
  _hipwright_read(link options relocatable_library linker_language type)
  _hipwright_act(${link} pass_on ${link_options} REASON "the link gets the options of the relocatable code in it")
  if(link_relocatable_library STREQUAL "")
    return()
  elseif(link_linker_language MATCHES "^(C|CXX)$")
    set(cause "its LINKER_LANGUAGE is ${link_linker_language}")
    set(fix "Remove that property")
  else()
    set(cause "HIP is not enabled in its directory")
    set(fix "Call hipwright_enable_hip() in a directory above both")
  endif()
  # A program's link fails if it needs any of that code. A library's may succeed without it.
  set(severity error)
  if(link_type STREQUAL "EXECUTABLE")
    set(severity warning)
  endif()
  _hipwright_act(
    ${link}
    ${severity}
    "<TARGETS> cannot link the relocatable device code of ${link_relocatable_library}, which takes the HIP compiler, "
    "because ${cause}."
    ADVICE "${fix}, or make ${link_relocatable_library} a shared library."
  )
endfunction()
