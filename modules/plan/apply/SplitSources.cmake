# Gives each source a stub for each architecture and one for the host. They are sources of the same target with the
# same properties, so CMake gives them the source's flags. scripts/compile/Split.cmake compiles them.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Files.cmake")

function(_hipwright_split_sources unit target)
  _hipwright_get(copied _HIPWRIGHT_BUILD copied_sources)
  if("${target},SOURCES" IN_LIST copied)
    message(STATUS "Hipwright: ${target} is not split by architecture, because another target copies its SOURCES.")
    return()
  endif()
  _hipwright_read(unit directory sources computed_source)
  _hipwright_read(unit_directory configuration configurations)
  _hipwright_files_of_kinds(paths lookups records ${target} "${unit_sources}")
  _hipwright_property(names TARGET ${target} PROPERTY SOURCES)
  get_target_property(source_dir ${target} SOURCE_DIR)
  get_target_property(binary_dir ${target} BINARY_DIR)
  string(GENEX_STRIP "${names}" names)
  _hipwright_locate_sources(certain certain_lookups computed "${names}" "${source_dir}" "${binary_dir}")
  foreach(path IN LISTS certain)
    set("_hipwright_is_certain_${path}" TRUE)
  endforeach()

  set(unsplit "${unit_computed_source}")
  foreach(path lookup IN ZIP_LISTS paths lookups)
    if(NOT DEFINED "_hipwright_is_certain_${path}" OR lookup MATCHES "^_HIPWRIGHT_SOURCE_")
      list(APPEND unsplit "${path}")
      continue()
    endif()
    get_property(_hipwright_is_header SOURCE "${path}" DIRECTORY "${binary_dir}" PROPERTY HEADER_FILE_ONLY)
    if(_hipwright_is_header OR NOT "${_hipwright_is_certain_${path}}")
      continue()
    endif()
    # A source may be listed twice.
    set("_hipwright_is_certain_${path}" FALSE)
    if(unit_directory_configuration STREQUAL "?")
      # OBJECT_DEPENDS takes no generator expression, so each configuration has stubs of its own.
      foreach(configuration IN LISTS unit_directory_configurations)
        _hipwright_add_stubs(${unit} ${target} "${path}" ${configuration})
      endforeach()
    else()
      _hipwright_add_stubs(${unit} ${target} "${path}" "")
    endif()
    set_property(
      SOURCE "${path}"
      DIRECTORY "${binary_dir}"
      APPEND
      PROPERTY COMPILE_DEFINITIONS "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,${target}>:_HIPWRIGHT_SPLIT=source>"
    )
  endforeach()
  if(NOT unsplit STREQUAL "")
    _hipwright_name_targets(names "${unsplit}")
    message(
      STATUS
      "Hipwright: ${target} is not split by architecture in ${names}, which it does not list by a plain name."
    )
  endif()
endfunction()

function(_hipwright_add_stubs unit target path configuration)
  _hipwright_read(unit architectures language)
  get_target_property(binary_dir ${target} BINARY_DIR)
  set(where DIRECTORY "${binary_dir}")
  _hipwright_property(inputs SOURCE "${path}" ${where} PROPERTY OBJECT_DEPENDS)
  set(text "// source: ${path}\n")
  foreach(input IN LISTS inputs)
    if(IS_ABSOLUTE "${input}")
      string(APPEND text "// input: ${input}\n")
    endif()
  endforeach()

  string(MD5 hash "${path}")
  string(SUBSTRING ${hash} 0 8 hash)
  cmake_path(GET path STEM LAST_ONLY name)
  cmake_path(GET path EXTENSION LAST_ONLY extension)
  string(MAKE_C_IDENTIFIER "${name}" name)
  cmake_path(SET stem NORMALIZE "${binary_dir}/hipwright-split/${target}/${configuration}/${hash}/${name}")
  set(stubs "")
  set(finished "")
  foreach(pass IN LISTS unit_architectures ITEMS host)
    string(REPLACE ":" "_" suffix "${pass}")
    set(stub "${stem}.${suffix}${extension}")
    set(content "// pass: ${pass}\n${text}")
    file(CONFIGURE OUTPUT "${stub}" CONTENT "@content@" @ONLY)
    list(APPEND stubs "${stub}")
    if(pass STREQUAL "host")
      set_property(SOURCE "${stub}" ${where} PROPERTY OBJECT_DEPENDS ${finished})
    else()
      set_property(SOURCE "${stub}" ${where} PROPERTY OBJECT_OUTPUTS "${stub}.done")
      list(APPEND finished "${stub}.done")
    endif()
  endforeach()

  foreach(
    property
    IN
    ITEMS COMPILE_FLAGS COMPILE_OPTIONS INCLUDE_DIRECTORIES JOB_POOL_COMPILE SKIP_PRECOMPILE_HEADERS
  )
    get_property(_hipwright_value SOURCE "${path}" ${where} PROPERTY ${property})
    if(DEFINED _hipwright_value)
      set_property(SOURCE ${stubs} ${where} PROPERTY ${property} "${_hipwright_value}")
    endif()
  endforeach()
  _hipwright_property(definitions SOURCE "${path}" ${where} PROPERTY COMPILE_DEFINITIONS)
  list(FILTER definitions EXCLUDE REGEX "_HIPWRIGHT_SPLIT=")
  list(APPEND definitions _HIPWRIGHT_SPLIT=stub)
  set_source_files_properties(
    ${stubs}
    ${where}
    PROPERTIES COMPILE_DEFINITIONS "${definitions}" SKIP_AUTOGEN ON SKIP_LINTING ON
  )
  set_property(SOURCE ${stubs} ${where} APPEND PROPERTY OBJECT_DEPENDS "${path}" ${inputs})
  # To name the language of a C++ file would add "-x c++", which hipcc obeys.
  if(NOT (unit_language STREQUAL "CXX" AND extension MATCHES "^\\.(C|c\\+\\+|cc|cpp|cxx)$"))
    set_property(SOURCE ${stubs} ${where} PROPERTY LANGUAGE ${unit_language})
  endif()

  if(NOT configuration STREQUAL "")
    list(TRANSFORM stubs REPLACE "^.+$" "$<$<CONFIG:${configuration}>:\\0>")
  endif()
  set_property(TARGET ${target} APPEND PROPERTY SOURCES ${stubs})
endfunction()
