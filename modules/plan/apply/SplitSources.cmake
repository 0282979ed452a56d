# Gives each source a helper step for every architecture but the first (launcher/split.hpp). A helper is a small file
# in the same target with the same properties, so that CMake gives it the source's flags. The source is left as it is.
_hipwright_include(plan/Records plan/apply/Explain plan/collect/SplitSources)

# Gives the launcher's option, or nothing if the target cannot be split.
function(_hipwright_split_sources out unit target)
  set(${out} "" PARENT_SCOPE)
  _hipwright_read(unit language computed_source)
  _hipwright_get(copied _HIPWRIGHT_BUILD copied_sources)
  if("${target},SOURCES" IN_LIST copied)
    _hipwright_report_unsplit(${unit} ${target} "is not split by architecture, because another target copies its SOURCES")
    return()
  endif()
  _hipwright_get(binary_dir _HIPWRIGHT_TARGET/${target} binary_dir)
  _hipwright_collect_split_files(files ${unit} ${target})
  set(unhelped "${unit_computed_source}")
  set(dependencies "")
  foreach(file IN LISTS files)
    _hipwright_read(file path inputs is_plain needs_helpers)
    foreach(input IN LISTS file_inputs)
      cmake_path(ABSOLUTE_PATH input BASE_DIRECTORY "${binary_dir}")
      string(APPEND dependencies "${file_path}\t${input}\n")
    endforeach()
    if(file_needs_helpers)
      _hipwright_add_helper_steps(${unit} ${target} ${file})
    elseif(NOT file_is_plain)
      list(APPEND unhelped "${file_path}")
    endif()
  endforeach()
  if(NOT unhelped STREQUAL "")
    _hipwright_name_targets(names "${unhelped}")
    _hipwright_report_unsplit(
      ${unit}
      ${target}
      "compiles the architectures of ${names} one after another, because it does not list them by plain names"
    )
  endif()
  set(file "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/split/${target}-${unit_language}.txt")
  file(WRITE "${file}" "${dependencies}")
  set(${out} "--split=${file}" PARENT_SCOPE)
endfunction()

function(_hipwright_report_unsplit unit target text)
  _hipwright_notice("${target} ${text}.")
  _hipwright_read(unit language)
  _hipwright_explain_note(${unit_language} "${target} (SPLIT_ARCHITECTURES)" "  it ${text}\n")
endfunction()

function(_hipwright_add_helper_steps unit target file)
  _hipwright_read(unit language)
  _hipwright_read(file path inputs properties architectures)
  list(POP_FRONT file_architectures)
  if(file_architectures STREQUAL "")
    return()
  endif()
  _hipwright_get(binary_dir _HIPWRIGHT_TARGET/${target} binary_dir)
  set(where DIRECTORY "${binary_dir}")
  string(MD5 hash "${target} ${file_path}")
  string(SUBSTRING ${hash} 0 10 hash)
  cmake_path(GET file_path STEM LAST_ONLY name)
  string(MAKE_C_IDENTIFIER "${name}" name)
  set(helpers "")
  foreach(architecture IN LISTS file_architectures)
    # The architecture is the extension, so that no glob for sources finds the file.
    string(REPLACE ":" "_" extension "${architecture}")
    set(helper "${binary_dir}/CMakeFiles/hipwright/${hash}/${name}.${extension}")
    set(content "// architecture: ${architecture}\n// source: ${file_path}\n")
    file(CONFIGURE OUTPUT "${helper}" CONTENT "@content@" @ONLY)
    list(APPEND helpers "${helper}")
  endforeach()

  foreach(property IN LISTS file_properties)
    _hipwright_get(value ${file} property_${property})
    set_property(SOURCE ${helpers} ${where} PROPERTY ${property} "${value}")
  endforeach()
  set_property(SOURCE ${helpers} ${where} APPEND PROPERTY COMPILE_DEFINITIONS _HIPWRIGHT_HELPER_STEP)
  set_property(SOURCE ${helpers} ${where} PROPERTY OBJECT_DEPENDS "${file_path}" ${file_inputs})
  set_source_files_properties(
    ${helpers}
    ${where}
    PROPERTIES LANGUAGE ${unit_language} SKIP_AUTOGEN ON SKIP_LINTING ON CXX_SCAN_FOR_MODULES OFF
  )
  set_property(TARGET ${target} APPEND PROPERTY SOURCES ${helpers})
endfunction()
