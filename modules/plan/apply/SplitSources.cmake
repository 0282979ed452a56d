# Gives each source a helper step for every architecture but the first (launcher/split.hpp). A helper is a small file
# in the same target with the same properties, so that CMake gives it the source's flags. The source is left as it is.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Explain.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Files.cmake")

# Gives the launcher's option, or nothing if the target cannot be split.
function(_hipwright_split_sources out unit target)
  set(${out} "" PARENT_SCOPE)
  _hipwright_read(unit language sources computed_source)
  _hipwright_get(copied _HIPWRIGHT_BUILD copied_sources)
  if("${target},SOURCES" IN_LIST copied)
    _hipwright_report_unsplit(${unit} ${target} "is not split by architecture, because another target copies its SOURCES")
    return()
  endif()
  _hipwright_files_of_kinds(paths lookups records ${target} "${unit_sources}")
  _hipwright_property(names TARGET ${target} PROPERTY SOURCES)
  get_target_property(source_dir ${target} SOURCE_DIR)
  get_target_property(binary_dir ${target} BINARY_DIR)
  string(GENEX_STRIP "${names}" names)
  _hipwright_locate_sources(certain certain_lookups computed "${names}" "${source_dir}" "${binary_dir}")
  foreach(path IN LISTS certain)
    set("_hipwright_is_certain_${path}" TRUE)
  endforeach()

  set(unhelped "${unit_computed_source}")
  set(dependencies "")
  foreach(path lookup IN ZIP_LISTS paths lookups)
    set(inputs "")
    if(NOT lookup MATCHES "^_HIPWRIGHT_SOURCE_")
      _hipwright_property(inputs SOURCE "${path}" DIRECTORY "${binary_dir}" PROPERTY OBJECT_DEPENDS)
    endif()
    foreach(input IN LISTS inputs)
      cmake_path(ABSOLUTE_PATH input BASE_DIRECTORY "${binary_dir}" OUTPUT_VARIABLE file)
      string(APPEND dependencies "${path}\t${file}\n")
    endforeach()
    if(NOT DEFINED "_hipwright_is_certain_${path}" OR lookup MATCHES "^_HIPWRIGHT_SOURCE_")
      list(APPEND unhelped "${path}")
      continue()
    endif()
    get_property(_hipwright_is_header SOURCE "${path}" DIRECTORY "${binary_dir}" PROPERTY HEADER_FILE_ONLY)
    if(NOT _hipwright_is_header AND "${_hipwright_is_certain_${path}}")
      # A source may be listed twice.
      set("_hipwright_is_certain_${path}" FALSE)
      _hipwright_add_helper_steps(${unit} ${target} "${path}" "${inputs}")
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
  _hipwright_explain_note(${unit} "${target} (SPLIT_ARCHITECTURES)" "  it ${text}\n")
endfunction()

function(_hipwright_add_helper_steps unit target path inputs)
  _hipwright_read(unit architectures language directory)
  list(POP_FRONT unit_architectures)
  if(unit_architectures STREQUAL "")
    return()
  endif()
  get_target_property(binary_dir ${target} BINARY_DIR)
  set(where DIRECTORY "${binary_dir}")
  string(MD5 hash "${target} ${path}")
  string(SUBSTRING ${hash} 0 10 hash)
  cmake_path(GET path STEM LAST_ONLY name)
  string(MAKE_C_IDENTIFIER "${name}" name)
  set(helpers "")
  foreach(architecture IN LISTS unit_architectures)
    # The architecture is the extension, so that no glob for sources finds the file.
    string(REPLACE ":" "_" extension "${architecture}")
    set(helper "${binary_dir}/CMakeFiles/hipwright/${hash}/${name}.${extension}")
    set(content "// architecture: ${architecture}\n// source: ${path}\n")
    file(CONFIGURE OUTPUT "${helper}" CONTENT "@content@" @ONLY)
    list(APPEND helpers "${helper}")
  endforeach()

  _hipwright_read(unit_directory configurations)
  string(TOUPPER "${unit_directory_configurations}" properties)
  list(TRANSFORM properties PREPEND COMPILE_DEFINITIONS_)
  list(
    APPEND properties
    COMPILE_DEFINITIONS
    COMPILE_FLAGS
    COMPILE_OPTIONS
    INCLUDE_DIRECTORIES
    JOB_POOL_COMPILE
  )
  foreach(property IN LISTS properties ITEMS SKIP_PRECOMPILE_HEADERS)
    get_property(_hipwright_value SOURCE "${path}" ${where} PROPERTY ${property})
    if(DEFINED _hipwright_value)
      set_property(SOURCE ${helpers} ${where} PROPERTY ${property} "${_hipwright_value}")
    endif()
  endforeach()
  set_property(SOURCE ${helpers} ${where} APPEND PROPERTY COMPILE_DEFINITIONS _HIPWRIGHT_HELPER_STEP)
  set_property(SOURCE ${helpers} ${where} PROPERTY OBJECT_DEPENDS "${path}" ${inputs})
  set_source_files_properties(
    ${helpers}
    ${where}
    PROPERTIES LANGUAGE ${unit_language} SKIP_AUTOGEN ON SKIP_LINTING ON CXX_SCAN_FOR_MODULES OFF
  )
  set_property(TARGET ${target} APPEND PROPERTY SOURCES ${helpers})
endfunction()
