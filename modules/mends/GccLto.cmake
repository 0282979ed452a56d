# Under link-time optimisation GCC's objects hold no machine code, and clang, which links anything with HIP in it,
# cannot make any from them. A shared library or module then links without a word, and without that code.
# Fat objects hold machine code too.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../detail/Lto.cmake")
_hipwright_mend(gcc_lto BUILD)

function(_hipwright_mend_gcc_lto)
  get_property(hip_targets GLOBAL PROPERTY _HIPWRIGHT_TARGETS_hip_language)
  if(NOT hip_targets)
    return()
  endif()
  foreach(target IN LISTS hip_targets)
    set(has_hip_${target} TRUE)
  endforeach()

  set(mended "")
  _hipwright_targets_of_type(linked_targets "^(EXECUTABLE|SHARED|MODULE)")
  foreach(target IN LISTS linked_targets)
    get_target_property(directory ${target} BINARY_DIR)
    _hipwright_directory_configurations(configurations)
    _hipwright_fatten_link(${target})
  endforeach()
  if(mended)
    list(JOIN mended ", " names)
    _hipwright_notice(
      "clang links the GCC objects of ${names} and cannot optimise them at the link, so they are compiled with "
      "-ffat-lto-objects."
    )
  endif()
endfunction()

# Adds to `mended` the targets whose objects are in this link, if clang does it.
function(_hipwright_fatten_link target)
  get_property(linker TARGET ${target} PROPERTY LINKER_LANGUAGE)
  _hipwright_linked_objects(members ${target})
  set(linked_by_clang FALSE)
  foreach(member IN LISTS members)
    if(has_hip_${member} OR "${linker}" STREQUAL "HIP")
      set(linked_by_clang TRUE)
    endif()
  endforeach()
  if(NOT linked_by_clang OR "${linker}" MATCHES "^(C|CXX)$")
    return()
  endif()

  list(REMOVE_ITEM members ${mended} "")
  foreach(member IN LISTS members)
    get_property(imported TARGET ${member} PROPERTY IMPORTED)
    if(imported)
      continue()
    endif()
    get_property(directory TARGET ${member} PROPERTY BINARY_DIR)
    _hipwright_read_directory(CMAKE_C_COMPILER_ID CMAKE_CXX_COMPILER_ID)
    foreach(language C CXX)
      if(CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
        _hipwright_uses_lto(uses_lto ${member} ${language})
        if(uses_lto)
          set_property(
            TARGET ${member}
            APPEND
            PROPERTY COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:${language}>:-ffat-lto-objects>"
          )
          list(APPEND mended ${member})
        endif()
      endif()
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES mended)
  _hipwright_propagate(mended)
endfunction()
