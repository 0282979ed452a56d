# CMake does not tell a HIP_ARCHITECTURES that the project set from an equal one that a target got from the default.
# Only the project's files can show that it sets no such list.
_hipwright_include(toolchain/architectures/Architectures)

_hipwright_record_type(PROJECT_FILES name_architectures)

# Tells whether following the GPUs that other targets have in their flags could replace a list that the project set.
function(_hipwright_may_have_named_default out unit flagged)
  _hipwright_read(unit mode has_our_list hip_architectures)
  set(${out} FALSE PARENT_SCOPE)
  if(NOT unit_mode STREQUAL "hip_language" OR NOT unit_has_our_list)
    return()
  elseif(flagged STREQUAL "" OR flagged STREQUAL unit_hip_architectures)
    return()
  endif()
  _hipwright_get(sdk ${unit} sdk)
  _hipwright_default_architectures(values origin ${sdk})
  if(NOT values STREQUAL "common")
    _hipwright_project_names_architectures(is_named)
    set(${out} "${is_named}" PARENT_SCOPE)
  endif()
endfunction()

function(_hipwright_project_names_architectures out)
  _hipwright_get(is_named _HIPWRIGHT_PROJECT_FILES name_architectures)
  if(is_named STREQUAL "")
    _hipwright_search_project_files(uses "[ \t\n\"]HIP_ARCHITECTURES[ \t\r\n\"]+(OFF|FALSE)?" *.cmake CMakeLists.txt)
    list(FILTER uses EXCLUDE REGEX "(OFF|FALSE)$")
    string(COMPARE NOTEQUAL "${uses}" "" is_named)
    _hipwright_write(_HIPWRIGHT_PROJECT_FILES name_architectures ${is_named})
  endif()
  set(${out} "${is_named}" PARENT_SCOPE)
endfunction()
