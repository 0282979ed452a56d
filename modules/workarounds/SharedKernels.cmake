# A linker keeps one copy of an inline or template kernel, whatever each source compiled it with, so a source could run
# another's math, or find no code for its GPU. The launcher gives each variant its own (launcher/shared_kernels.hpp).
_hipwright_include(plan/Workarounds plan/decide/Actions toolchain/Launcher)

_hipwright_workaround(shared_kernels mixed_unit link)

function(_hipwright_shared_kernels_for_mixed_unit unit)
  _hipwright_read(unit backend sdk can_launch variant_choices)
  _hipwright_get(obstacle _HIPWRIGHT_LAUNCHER obstacle)
  if(NOT unit_backend STREQUAL "clang")
    set(obstacle "nvcc compiles it")
  endif()
  if(NOT obstacle STREQUAL "")
    _hipwright_act(
      ${unit}
      notice
      "<TARGETS> is linked with sources that have other settings, and shares their inline and template kernels, because "
      "${obstacle}. Make such kernels static."
    )
  endif()
  if(NOT unit_can_launch)
    return()
  endif()

  _hipwright_cause(cause ${unit} "workaround shared_kernels: sources with other settings do not share its kernels")
  foreach(choice IN LISTS unit_variant_choices)
    _hipwright_read(choice keyword value condition scopes)
    string(REPLACE " " "" value "${choice_value}")
    set(mark "-D_HIPWRIGHT_MARK_VARIANT=${choice_keyword}=${value}")
    _hipwright_act(${cause} mark ${mark} IF "${choice_condition}" SOURCES ${choice_scopes})
  endforeach()
  # A class whose virtual function launches a kernel gets a table for each variant.
  _hipwright_read(unit_sdk compiler_version)
  if(unit_sdk_compiler_version GREATER_EQUAL 17)
    _hipwright_act(${cause} compile -fno-assume-unique-vtables)
  endif()
endfunction()

function(_hipwright_shared_kernels_for_link link)
  _hipwright_read(link mixes_relocatable_code)
  _hipwright_get(obstacle _HIPWRIGHT_LAUNCHER obstacle)
  if(link_mixes_relocatable_code AND obstacle STREQUAL "")
    _hipwright_act(${link} launch_link variants REASON "the link stops if it would merge device code of different settings")
  endif()
endfunction()
