# Under link-time optimisation GCC's objects hold no machine code, and clang, which links anything with HIP in it,
# cannot make any from them. A shared library or module then links without a word, and without that code.
# Fat objects hold machine code too.
_hipwright_include(plan/Workarounds plan/decide/Actions)

_hipwright_workaround(gcc_lto link)

function(_hipwright_gcc_lto_for_link link)
  foreach(language IN ITEMS C CXX)
    _hipwright_get(flags ${link} gcc_lto_${language})
    if(flags STREQUAL "")
      continue()
    endif()
    _hipwright_cause(cause ${link} "workaround gcc_lto: clang cannot link GCC's slim ${language} objects")
    _hipwright_act(${cause} compile -ffat-lto-objects LANGUAGE ${language})
    _hipwright_read(flags sources)
    _hipwright_sources_with(slim "${flags_sources}" lto_flags -fno-fat-lto-objects)
    if(slim)
      _hipwright_act(${cause} compile -ffat-lto-objects LANGUAGE ${language} SOURCES ${slim})
    endif()
    _hipwright_act(
      ${cause}
      notice
      "clang links the GCC objects of <TARGETS> and cannot optimise them at the link, so they are compiled with "
      "-ffat-lto-objects."
    )
  endforeach()
endfunction()
