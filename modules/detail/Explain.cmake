# The build target hipwright-explain. Its text holds the same conditions as the flags do, and the generator
# evaluates both, so it shows what is really on the command line.
include_guard(GLOBAL)

#[=[.md:
## hipwright-explain

`cmake --build build --target hipwright-explain` prints each target's settings, where each came from, the flags
that it became, and the [mends](real-builds.md) that apply. Targets that are alike share an entry.
#]=]

function(_hipwright_explain_begin)
  set_property(GLOBAL PROPERTY _HIPWRIGHT_EXPLAIN_SECTION "")
endfunction()

function(_hipwright_explain_escape variable)
  string(REPLACE ">" "$<ANGLE-R>" text "${${variable}}")
  string(REPLACE ";" " " text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Adds a line, and under it the flags that follow, each under its condition. `flags_excuse` says why flags are left out.
function(_hipwright_explain line condition flags_condition)
  _hipwright_explain_escape(line)
  set(text "  ${line}\n")
  if(ARGC GREATER 3)
    _hipwright_join_arguments(flags ${ARGN})
    _hipwright_explain_escape(flags)
    if(flags_condition STREQUAL "1")
      string(APPEND text "      ${flags}\n")
    else()
      string(APPEND text "      $<${flags_condition}:${flags}>$<$<NOT:${flags_condition}>:no flags: ${flags_excuse}>\n")
    endif()
  endif()
  if(NOT condition STREQUAL "1")
    set(text "$<${condition}:${text}>")
  endif()
  set_property(GLOBAL APPEND_STRING PROPERTY _HIPWRIGHT_EXPLAIN_SECTION "${text}")
endfunction()

function(
  _hipwright_explain_choice
  keyword
  value
  origin
  condition
  flags_condition
)
  if(keyword STREQUAL "ARCHITECTURES")
    if(backend STREQUAL "nvcc")
      return()
    elseif(value STREQUAL "" AND architectures STREQUAL build_architectures)
      set(origin "${build_architectures_origin}")
    elseif(value STREQUAL "")
      set(origin "the project")
    endif()
    set(value "${architectures}")
    list(TRANSFORM architectures PREPEND --offload-arch= OUTPUT_VARIABLE ARGN)
  endif()
  _hipwright_explain("${keyword}: ${value} (from ${origin})" "${condition}" "${flags_condition}" ${ARGN})
endfunction()

function(_hipwright_explain_end)
  get_property(section GLOBAL PROPERTY _HIPWRIGHT_EXPLAIN_SECTION)
  set(description_hip_language "the HIP language")
  set(description_hip_device "C++ with hip::device")
  set(description_hipcc "C++ under hipcc")
  set(description_cuda "the CUDA language")
  set(heading "(${description_${way}}, $<IF:$<BOOL:$<CONFIG>>,$<CONFIG>,no build type>)\n")

  set(text "")
  if("${way_condition}${section}" MATCHES "TARGET_|IN_LIST")
    # These conditions may read the target's properties, so each target is asked by itself.
    set_property(
      TARGET ${targets}
      PROPERTY _HIPWRIGHT_EXPLAIN_${way} "$<${way_condition}:$<TARGET_PROPERTY:NAME> ${heading}${section}\n>"
    )
    foreach(member IN LISTS targets)
      string(APPEND text "$<TARGET_GENEX_EVAL:${member},$<TARGET_PROPERTY:${member},_HIPWRIGHT_EXPLAIN_${way}>>")
    endforeach()
  else()
    list(JOIN targets ", " names)
    set(text "${names} ${heading}${section}\n")
  endif()
  set_property(GLOBAL APPEND_STRING PROPERTY _HIPWRIGHT_EXPLAIN_${language} "${text}")
  set_property(GLOBAL PROPERTY _HIPWRIGHT_IN_USE TRUE)
endfunction()

function(_hipwright_add_explain_target)
  get_property(in_use GLOBAL PROPERTY _HIPWRIGHT_IN_USE)
  if(NOT in_use AND NOT DEFINED HIPWRIGHT_HIP_ENABLED AND NOT _HIPWRIGHT_INJECTED)
    return()
  endif()
  set(files "")
  foreach(language HIP CXX CUDA)
    get_property(text GLOBAL PROPERTY _HIPWRIGHT_EXPLAIN_${language})
    if(NOT "${text}" STREQUAL "")
      set(file "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/explain-${language}-$<CONFIG>.txt")
      file(GENERATE OUTPUT "${file}" CONTENT "${text}" CONDITION "$<COMPILE_LANGUAGE:${language}>")
      list(APPEND files "${file}")
    endif()
  endforeach()
  if(files)
    add_custom_target(hipwright-explain COMMAND "${CMAKE_COMMAND}" -E cat ${files} VERBATIM)
  else()
    add_custom_target(hipwright-explain COMMAND "${CMAKE_COMMAND}" -E echo "No target has device code." VERBATIM)
  endif()
endfunction()
