# Under link-time optimisation GCC's objects hold no machine code, and clang, which links anything with HIP in it,
# cannot make any from them. A shared library or module then links without a word, and without that code.
# Fat objects hold machine code too.
_hipwright_include(plan/Workarounds plan/collect/Links plan/decide/Actions)

_hipwright_workaround(gcc_lto link)

function(_hipwright_gcc_lto_for_link link)
  _hipwright_decide_slim_file(${link})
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

# A file from outside the build cannot be compiled again, but GCC can link ordinary HIP objects.
function(_hipwright_decide_slim_file link)
  _hipwright_read(link slim_file needs_clang has_outside_files directory)
  _hipwright_can_launch_links(can_launch ${link_directory})
  if(link_has_outside_files AND can_launch)
    _hipwright_act(${link} launch_link ON REASON "a launcher stops the link if an archive has GCC's slim objects")
  endif()
  if(link_slim_file STREQUAL "")
    return()
  elseif(link_needs_clang STREQUAL "")
    _hipwright_cause(cause ${link} "workaround gcc_lto: GCC does the link, because clang cannot read ${link_slim_file}")
    _hipwright_act(${cause} set LINKER_LANGUAGE CXX)
    _hipwright_act(${cause} notice "GCC links <TARGETS>, because ${link_slim_file} needs its link-time optimisation.")
    return()
  endif()
  _hipwright_act(
    ${link}
    error
    "<TARGETS> links ${link_slim_file}, which GCC built with link-time optimisation and without machine code. clang would "
    "leave that code out, and has to do the link because ${link_needs_clang}. "
    "Build that file with -ffat-lto-objects, or without -flto."
  )
endfunction()
