# -stdlib=libc++ in the C++ flags does not reach HIP sources. A struct that holds a std::string then has two layouts in
# one program, and still links.
_hipwright_include(plan/Workarounds plan/decide/Actions toolchain/sdk/CxxLibrary)

_hipwright_workaround(cxx_library link)

function(_hipwright_cxx_library_for_link link)
  _hipwright_read(link cxx_library hip_library library_conflict directory group type)
  if(link_cxx_library STREQUAL "")
    return()
  endif()
  _hipwright_cxx_library_fault(fault ${link})
  if(NOT fault STREQUAL "")
    _hipwright_act(
      ${link}
      error
      "<TARGETS> has C++ and HIP code that use two C++ libraries, whose types differ. ${fault} "
      "If that code shares no C++ types, configure with -DHIPWRIGHT_DISABLE_WORKAROUNDS=cxx_library."
    )
    return()
  endif()
  _hipwright_cause(cause ${link} "workaround cxx_library: HIP uses ${link_cxx_library}, as the C++ that it is linked with does")
  _hipwright_read(link_group library_HIP)
  if(NOT link_group_library_HIP STREQUAL "")
    _hipwright_act(${cause} compile -stdlib=${link_cxx_library} LANGUAGE HIP)
    _hipwright_act(${cause} notice "The HIP sources of <TARGETS> use ${link_cxx_library}, as the C++ sources do.")
  endif()
  if(NOT link_type MATCHES "STATIC|OBJECT")
    _hipwright_act(${cause} append LINK_OPTIONS "$<$<LINK_LANGUAGE:HIP>:-stdlib=${link_cxx_library}>")
  endif()
endfunction()

# Gives the reason why HIP cannot have the library of C++, and the fix, or nothing.
function(_hipwright_cxx_library_fault out link)
  _hipwright_read(link cxx_library hip_library library_conflict directory)
  _hipwright_read(link_directory sdk_HIP _HIPWRIGHT_SDK)
  set(fault "")
  if(link_library_conflict STREQUAL "gcc")
    _hipwright_get(fault "${link_directory__HIPWRIGHT_SDK}" other_gcc)
    if(fault STREQUAL "")
      set(fault "They come from two versions of GCC. Compile C++ with the one that clang uses.")
    endif()
  elseif(link_library_conflict STREQUAL "named")
    set(fault "C++ uses ${link_cxx_library}, and the HIP flags have -stdlib=${link_hip_library}. Give both the same.")
  elseif(link_library_conflict STREQUAL "both")
    string(
      CONCAT fault
      "Its C++ uses ${link_cxx_library}, and other C++ that is linked with HIP does not. "
      "Give each target's HIP sources the -stdlib flag of its C++."
    )
  elseif(NOT link_directory_sdk_HIP STREQUAL "")
    _hipwright_check_cxx_library(errors ${link_directory_sdk_HIP} ${link_cxx_library})
    if(NOT errors STREQUAL "")
      string(
        CONCAT fault
        "C++ uses ${link_cxx_library}, and the HIP compiler cannot build with that:\n${errors}\n"
        "Install a version that suits this SDK, or compile C++ without it."
      )
    endif()
  endif()
  set(${out} "${fault}" PARENT_SCOPE)
endfunction()
