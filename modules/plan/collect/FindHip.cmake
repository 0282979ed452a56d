# The targets of hip_add_library() and hip_add_executable(). FindHIP compiles each source in a custom command, which runs
# a script that file(GENERATE) makes from a template beside the object. The templates of one target that have the same
# flags are a unit in the mode find_hip. It is not among its group's units, since no property of a target reaches it.
_hipwright_include(plan/Facts plan/Records plan/collect/CompileModes plan/collect/Flags plan/collect/Units)

_hipwright_add_fields(BUILD hipcc_units)
_hipwright_add_fields(GROUP has_hipcc_units)
_hipwright_add_fields(TARGET templates)
_hipwright_add_fields(
  UNIT
  command templates
  has_unknown_script  # whether a template lacks the lines that ours are put between
)
_hipwright_variable_facts(HIP_PLATFORM)
_hipwright_write(_HIPWRIGHT_MODE/find_hip description "FindHIP's commands")

# Gives those of a directory's targets that FindHIP builds for AMD's GPUs.
function(_hipwright_find_hipcc_targets out directory targets)
  set(${out} "" PARENT_SCOPE)
  _hipwright_read(directory manages_targets _HIPWRIGHT_SDK HIP_PLATFORM)
  if(
    NOT COMMAND hip_prepare_target_commands
    OR NOT directory_manages_targets
    OR directory__HIPWRIGHT_SDK STREQUAL ""
    OR directory_HIP_PLATFORM MATCHES "^nv"
  )
    return()
  endif()
  set(found "")
  foreach(target IN LISTS targets)
    _hipwright_property(objects TARGET ${target} PROPERTY SOURCES)
    list(FILTER objects INCLUDE REGEX "\\.dir/.*/[^/]+_generated_[^/]+$")
    foreach(object IN LISTS objects)
      if(EXISTS "${object}.cmake.pre-gen")
        _hipwright_append(_HIPWRIGHT_TARGET/${target} templates "${object}.cmake.pre-gen")
        list(APPEND found ${target})
      endif()
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES found)
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

function(_hipwright_collect_hipcc_units target)
  _hipwright_get(templates _HIPWRIGHT_TARGET/${target} templates)
  _hipwright_get(group _HIPWRIGHT_TARGET/${target} group)
  _hipwright_read(group directory)
  _hipwright_read(group_directory configuration)
  string(MAKE_C_IDENTIFIER "${group_directory_configuration}" suffix)
  string(TOUPPER "${suffix}" suffix)
  foreach(template IN LISTS templates)
    file(READ "${template}" text)
    string(REPLACE ";" " " text "${text}")
    string(REGEX MATCHALL "\nset\\(HIP_(HIPCC|CLANG)_FLAGS(_${suffix})? [^\n]*" lines "${text}")
    list(TRANSFORM lines REPLACE "^\n[^ ]+ (.*)\\)$" "\\1")
    list(JOIN lines " " flags)
    string(MD5 hash "${target}|${flags}")
    set(unit _HIPWRIGHT_UNIT/${hash})
    _hipwright_first_time(is_new ${unit})
    if(is_new)
      _hipwright_describe_hipcc_unit(${unit} ${group} ${target} "${flags}")
    endif()
    _hipwright_append(${unit} templates "${template}")
    if(NOT text MATCHES "\nset\\(HIP_HIPCC_FLAGS .*\nset\\(__CC_INCLUDES .*\n# Generate the cmake readable dependency")
      _hipwright_write(${unit} has_unknown_script TRUE)
    endif()
  endforeach()
endfunction()

function(_hipwright_describe_hipcc_unit unit group target flags)
  _hipwright_read(group directory type)
  _hipwright_read(group_directory _HIPWRIGHT_SDK)
  set(command "hip_add_library()")
  if(group_type STREQUAL "EXECUTABLE")
    set(command "hip_add_executable()")
  endif()
  _hipwright_flags_for_language(flags "${flags}" ${group_directory} CXX)
  _hipwright_write_group_fields(${unit} ${group})
  _hipwright_write(
    ${unit}
    targets ${target}
    target ${target}
    names ${target}
    mode find_hip
    backend clang
    sdk ${group_directory__HIPWRIGHT_SDK}
    command "${command}"
    variable_flags "${flags}"
  )
  _hipwright_write_flag_facts(${unit} "${flags}")
  _hipwright_write_architectures(${unit})
  _hipwright_write(${group} has_hipcc_units TRUE)
  _hipwright_append(_HIPWRIGHT_BUILD hipcc_units ${unit})
endfunction()
