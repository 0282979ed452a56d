# Reports what would otherwise be lost in silence.
_hipwright_include(plan/Records plan/Settings plan/decide/Actions)

function(_hipwright_check_group group runtime_fault)
  _hipwright_read(group directory usage source_languages management)
  _hipwright_read(group_directory CMAKE_HIP_COMPILER_LOADED)
  _hipwright_read(group_usage libraries)
  _hipwright_surely_lists(lists_hip ${group} .hip)
  # CMake's own error for this names one of its internal variables.
  if("HIP" IN_LIST group_source_languages AND NOT group_directory_CMAKE_HIP_COMPILER_LOADED AND lists_hip)
    _hipwright_act(
      ${group}
      error
      "<TARGETS> has HIP sources, but HIP is enabled only in another directory or inside a block()."
      ADVICE "Call hipwright_enable_hip() at file scope in this target's directory, or in one above it."
    )
  endif()
  if("hipwright::host" IN_LIST group_usage_libraries AND NOT runtime_fault STREQUAL "")
    string(REPLACE ";" "," runtime_fault "${runtime_fault}")
    _hipwright_act(${group} error "<TARGETS> links hipwright::host, which needs HIP's runtime. ${runtime_fault}")
  endif()
  if(group_management STREQUAL "full")
    _hipwright_check_sources(${group})
    _hipwright_check_for_device_code(${group})
  endif()
endfunction()

# Tells whether the group's sources with that extension are all there in this build.
function(_hipwright_surely_lists out group extension)
  _hipwright_read(group usage optional_extensions)
  _hipwright_read(group_usage libraries)
  set(${out} TRUE PARENT_SCOPE)
  if(extension IN_LIST group_optional_extensions OR "hipwright::_computed" IN_LIST group_usage_libraries)
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

function(_hipwright_sources_of_units out units)
  set(records "")
  foreach(unit IN LISTS units)
    _hipwright_read(unit sources)
    foreach(kind IN LISTS unit_sources)
      _hipwright_read(kind record)
      list(APPEND records ${kind_record})
    endforeach()
  endforeach()
  set(${out} "${records}" PARENT_SCOPE)
endfunction()

# Leaves the requests that only device code can honour.
function(_hipwright_device_requests out requests)
  _hipwright_get(keywords _HIPWRIGHT_SETTINGS host_keywords)
  foreach(keyword IN LISTS keywords)
    list(FILTER requests EXCLUDE REGEX "^${keyword}=")
  endforeach()
  set(${out} "${requests}" PARENT_SCOPE)
endfunction()

function(_hipwright_check_sources group)
  _hipwright_read(group directory sources missing_sources units host_units target)
  _hipwright_read(group_directory modes manages_targets)
  _hipwright_surely_lists(lists_cu ${group} .cu)
  set(call "in SOURCES of hipwright_configure(${group_target})")
  if(NOT "${group_units}${group_host_units}" STREQUAL "" AND NOT group_missing_sources STREQUAL "")
    list(GET group_missing_sources 0 missing)
    _hipwright_act(${group} error "${missing}, ${call}, is not a source of that target. Add it to the target, or correct its name.")
  endif()

  _hipwright_sources_of_units(compiled "${group_units}")
  _hipwright_sources_of_units(host_sources "${group_host_units}")
  foreach(source IN LISTS group_sources)
    _hipwright_read(source language requests)
    if(source IN_LIST host_sources)
      _hipwright_device_requests(source_requests "${source_requests}")
    endif()
    if(NOT source_requests STREQUAL "" AND NOT group_units STREQUAL "" AND NOT source IN_LIST compiled)
      _hipwright_act(
        ${group}
        error
        "<SOURCE>, ${call}, is not compiled as HIP or CUDA."
        ADVICE "Name the source that includes it, or add it with hipwright_add_sources()."
        SOURCES ${source}
      )
    elseif(
      source_language STREQUAL ".cu"
      AND lists_cu
      AND group_directory_manages_targets
      AND NOT group_directory_modes STREQUAL ""
    )
      _hipwright_act(
        ${group}
        warning
        "<SOURCE> in <TARGETS> is not compiled, because no enabled language takes .cu files."
        ADVICE
          "Add it with hipwright_add_sources() to compile it as HIP. If other sources only include it, set its HEADER_FILE_ONLY."
        SOURCES ${source}
      )
    endif()
  endforeach()
endfunction()

function(_hipwright_check_for_device_code group)
  _hipwright_read(group directory units host_units sources missing_sources selection has_hipcc_units _HIPWRIGHT_REQUESTS)
  _hipwright_read(group_directory modes HIPWRIGHT_HIP_ENABLED)
  if(NOT group_units STREQUAL "" OR group_has_hipcc_units)
    return()
  endif()
  set(requests "${group__HIPWRIGHT_REQUESTS}")
  list(APPEND requests ${group_missing_sources})
  foreach(source IN LISTS group_sources)
    _hipwright_read(source requests)
    list(APPEND requests ${source_requests})
  endforeach()
  if(NOT group_host_units STREQUAL "")
    _hipwright_device_requests(requests "${requests}")
  endif()
  _hipwright_read(group HIPWRIGHT_MATH)
  _hipwright_get(is_from_variable _HIPWRIGHT_BUILD "math_was_${group_HIPWRIGHT_MATH}")
  # That clang is the C++ compiler does not mean that the build has device code.
  list(REMOVE_ITEM group_directory_modes clang)
  if(NOT requests STREQUAL "" AND (group_directory_modes OR group_directory_HIPWRIGHT_HIP_ENABLED))
    _hipwright_act(
      ${group}
      warning
      "hipwright_configure() has no effect on <TARGETS>, which has no HIP or CUDA source."
      ADVICE "Call it for the target that compiles the kernels, or add .cu and .cpp files that hold kernels with hipwright_add_sources()."
    )
  elseif(NOT group_HIPWRIGHT_MATH STREQUAL "" AND NOT is_from_variable AND group_directory_modes)
    _hipwright_act(
      ${group}
      warning
      "The property HIPWRIGHT_MATH has no effect on <TARGETS>, which has no HIP or CUDA source."
      ADVICE "Set it on the target that compiles the kernels."
    )
  elseif(group_selection STREQUAL "named" AND group_host_units STREQUAL "")
    _hipwright_act(
      ${group}
      warning
      "HIPWRIGHT_TARGETS names <TARGETS>, which has no HIP or CUDA source. Name the target that compiles the kernels."
    )
  endif()
endfunction()

function(_hipwright_check_link link)
  _hipwright_read(link lacking_library lacking_architectures target)
  if(NOT link_lacking_library STREQUAL "")
    list(JOIN link_lacking_architectures " " names)
    _hipwright_act(
      ${link}
      error
      "${link_target} is linked for ${names}, which the relocatable device code of ${link_lacking_library} is not built "
      "for, so on that GPU it would lack the library's kernels. Build the library for ${names} too, or leave that out of "
      "the architectures of ${link_target}."
    )
  endif()
endfunction()

# A variable only initialises the targets that are created after it is set, and only device code uses it.
function(_hipwright_check_variables_are_used build directories)
  _hipwright_get(keywords _HIPWRIGHT_SETTINGS keywords)
  # hipwright_enable_hip() takes that one for the whole build, code objects included.
  list(GET directories 0 top)
  _hipwright_read(top is_foreign)
  if(NOT top_is_foreign)
    list(REMOVE_ITEM keywords ARCHITECTURES)
  endif()
  foreach(keyword IN LISTS keywords)
    _hipwright_get(is_used _HIPWRIGHT_SETTING/${keyword} is_used)
    foreach(directory IN LISTS directories)
      _hipwright_get(value ${directory} HIPWRIGHT_${keyword})
      _hipwright_read(directory manages_targets modes)
      list(REMOVE_ITEM directory_modes clang)
      if(NOT is_used AND value MATCHES "[^ \t\r\n;,]" AND (directory_manages_targets OR directory_modes))
        list(JOIN value " " value)
        _hipwright_report_unused_variable(${build} ${directory} ${keyword} "${value}")
      endif()
    endforeach()
  endforeach()
endfunction()

function(_hipwright_report_unused_variable build directory keyword value)
  set(text "HIPWRIGHT_${keyword} is '${value}', but it reaches no target")
  _hipwright_read(build groups)
  foreach(group IN LISTS build_groups)
    _hipwright_read(group directory units selection names)
    if(group_directory STREQUAL directory AND group_units AND NOT group_selection STREQUAL "left_out")
      _hipwright_act(${build} error "${text}, because it is set after ${group_names} is created. Set it before that.")
      return()
    endif()
  endforeach()
  _hipwright_act(
    ${build}
    warning
    "${text}: none that was created after it was set compiles HIP or CUDA. Check that the project's GPU back end is "
    "switched on."
  )
endfunction()
