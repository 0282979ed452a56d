# Reads a target's sources, and puts flags on single ones.
include_guard(GLOBAL)

# A relative name that the source directory does not have is a generated file, whose rule may come later.
function(_hipwright_source_path out source source_dir binary_dir)
  cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${source_dir}" NORMALIZE OUTPUT_VARIABLE path)
  if(NOT EXISTS "${path}")
    get_property(generated SOURCE "${path}" DIRECTORY "${binary_dir}" PROPERTY GENERATED)
    if(NOT generated)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${binary_dir}" NORMALIZE OUTPUT_VARIABLE path)
    endif()
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# Replaces the generator expressions in a list of sources by the files that they may give.
# Sets computed_source to one whose name only the generator knows, if there is any.
function(_hipwright_unwrap_sources variable)
  string(REGEX REPLACE "\\$<TARGET_OBJECTS:[^<>]*>" "" text "${${variable}}")
  string(REGEX MATCH "[^;]*([^;:,<>]\\$<[^;]*|>[^;:,>]+)" computed "${text}")
  string(REGEX MATCH "(^|;)\\$<(TARGET_PROPERTY|GENEX_EVAL|TARGET_GENEX_EVAL|JOIN|LIST|PATH):[^;]*" opaque "${text}")
  string(REGEX REPLACE "\\$<[A-Z0-9_]+:|>[:,]?|," ";" files "${text}")
  list(FILTER files INCLUDE REGEX "^[^$].*\\.[A-Za-z+]+$")
  set(${variable} "${files}" PARENT_SCOPE)
  set(computed_source "${computed}${opaque}" PARENT_SCOPE)
endfunction()

# Gives the full paths of the group's first target's sources in a language.
function(_hipwright_sources_in out language)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  _hipwright_usage_requirement(passed_on SOURCES ${linked})
  list(APPEND sources ${passed_on})
  set(computed_source "")
  if(sources MATCHES "\\$<")
    _hipwright_unwrap_sources(sources)
  endif()
  get_property(source_dir TARGET ${target} PROPERTY SOURCE_DIR)
  get_property(binary_dir TARGET ${target} PROPERTY BINARY_DIR)
  set(paths "")
  foreach(source IN LISTS sources)
    _hipwright_source_path(source "${source}" "${source_dir}" "${binary_dir}")
    _hipwright_source_language(source_language "${source}")
    if(source_language MATCHES "^(${language})$")
      list(APPEND paths "${source}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES paths)
  set(${out} "${paths}" PARENT_SCOPE)
  _hipwright_propagate(computed_source)
endfunction()

function(_hipwright_source_language out source)
  # get_property(), unlike get_source_file_property(), also knows a file that only an expression lists.
  get_property(language SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY LANGUAGE)
  set(${out} "${language}" PARENT_SCOPE)
endfunction()

function(_hipwright_source_flags out source)
  get_property(flags SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY COMPILE_FLAGS)
  get_property(options SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY COMPILE_OPTIONS)
  # What the pass added for another target is not the user's.
  string(REGEX REPLACE ";?\\$<\\$<AND:\\$<STREQUAL:\\$<TARGET_PROPERTY:NAME>.*" "" options "${options}")
  set(${out} "${flags};${options}" PARENT_SCOPE)
endfunction()

# A source's properties are shared by a directory's targets, so the flags test the target's name.
function(_hipwright_add_source_flags source condition)
  string(REPLACE ">" "$<ANGLE-R>" flags "${ARGN}")
  set_property(
    SOURCE "${source}" TARGET_DIRECTORY ${target}
    APPEND
    PROPERTY
      COMPILE_OPTIONS "$<$<AND:$<STREQUAL:$<TARGET_PROPERTY:NAME>,${target}>,${way_condition},${condition}>:${flags}>"
  )
  if(flags MATCHES "-Xarch_")
    set_property(TARGET ${target} PROPERTY _HIPWRIGHT_USES_XARCH TRUE)
  endif()
endfunction()
