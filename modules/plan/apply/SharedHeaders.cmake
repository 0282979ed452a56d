# Finds the sources that a precompiled header would only slow down, because no other source seems to have their flags.
# A wrong guess costs time and nothing else: the launcher compares the real flags.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Explain.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Files.cmake")

function(_hipwright_target_flags_digest out unit target)
  _hipwright_read(unit language type)
  get_target_property(binary_dir ${target} BINARY_DIR)
  get_directory_property(text DIRECTORY "${binary_dir}" COMPILE_DEFINITIONS)
  foreach(
    property
    IN
    ITEMS
      COMPILE_DEFINITIONS
      COMPILE_FLAGS
      COMPILE_OPTIONS
      COMPILE_FEATURES
      INCLUDE_DIRECTORIES
      LINK_LIBRARIES
      POSITION_INDEPENDENT_CODE
      ${unit_language}_STANDARD
      ${unit_language}_VISIBILITY_PRESET
  )
    get_property(_hipwright_value TARGET ${target} PROPERTY ${property})
    string(APPEND text "|${_hipwright_value}")
  endforeach()
  # CMake defines <target>_EXPORTS for these, and make compiles in each directory's own folder.
  if(unit_type MATCHES "SHARED|MODULE")
    string(APPEND text "|${target}")
  endif()
  if(NOT CMAKE_GENERATOR MATCHES "Ninja")
    string(APPEND text "|${binary_dir}")
  endif()
  string(REGEX REPLACE "::@\\(0x[0-9a-f]+\\)" "" text "${text}")
  string(MD5 hash "${unit}${text}")
  set(${out} "${hash}" PARENT_SCOPE)
endfunction()

function(_hipwright_count_alike_sources unit)
  _hipwright_read(unit targets sources)
  foreach(target IN LISTS unit_targets)
    _hipwright_target_flags_digest(digest ${unit} ${target})
    _hipwright_files_of_kinds(paths lookups records ${target} "${unit_sources}")
    get_target_property(binary_dir ${target} BINARY_DIR)
    set(kinds "")
    foreach(path lookup record IN ZIP_LISTS paths lookups records)
      set(text "")
      if(NOT lookup MATCHES "^_HIPWRIGHT_SOURCE_")
        foreach(property IN ITEMS COMPILE_DEFINITIONS COMPILE_FLAGS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
          get_property(_hipwright_value SOURCE "${path}" DIRECTORY "${binary_dir}" PROPERTY ${property})
          string(APPEND text "|${_hipwright_value}")
        endforeach()
        string(REGEX REPLACE "_HIPWRIGHT_OPTIONS_[0-9a-f]+" "" text "${text}")
      endif()
      string(MD5 kind "${digest}${record}${text}")
      set_property(GLOBAL APPEND_STRING PROPERTY _HIPWRIGHT_ALIKE.${kind} x)
      list(APPEND kinds ${kind})
    endforeach()
    _hipwright_write(${unit}_${target} paths "${paths}" kinds "${kinds}")
  endforeach()
endfunction()

# Gives a file that lists the target's sources that get no precompiled headers.
function(_hipwright_list_unshared_sources out unit target)
  _hipwright_read(unit language)
  set(counted ${unit}_${target})
  _hipwright_read(counted paths kinds)
  get_target_property(source_dir ${target} SOURCE_DIR)
  set(unshared "")
  set(lines "")
  foreach(path kind IN ZIP_LISTS counted_paths counted_kinds)
    get_property(_hipwright_marks GLOBAL PROPERTY _HIPWRIGHT_ALIKE.${kind})
    if(_hipwright_marks STREQUAL "x")
      string(APPEND unshared "${path}\n")
      string(REPLACE "${source_dir}/" "" name "${path}")
      string(APPEND lines "  ${name}: its headers are not precompiled, because no other source has its flags\n")
    endif()
  endforeach()
  if(NOT lines STREQUAL "")
    _hipwright_explain_note(${unit} "${target} (precompiled headers)" "${lines}")
  endif()
  set(file "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/unshared/${target}-${unit_language}.txt")
  file(WRITE "${file}" "${unshared}")
  set(${out} "${file}" PARENT_SCOPE)
endfunction()
