# Works out which file a source's name means, without changing the answer. CMake leaves a relative name open between
# the source and the binary directory, and any look at it by a full path settles it. Only the name's own directory can
# look by the relative name, so each look is made inside that directory.
_hipwright_include(internals/InsideDirectory plan/Records plan/collect/GeneratorExpressions plan/collect/SourceRecords)

_hipwright_record_type(RELATIVE_SOURCE path source)
_hipwright_record_type(LOOK result)

# Gives a property of a directory's source, by its lookup.
function(_hipwright_source_property out binary_dir lookup property)
  _hipwright_quote(name "${lookup}")
  _hipwright_inside_directory("${binary_dir}" "_hipwright_look_at_source(${name} ${property})")
  get_property(_hipwright_value GLOBAL PROPERTY _HIPWRIGHT_LOOK.result)
  set(${out} "${_hipwright_value}" PARENT_SCOPE)
endfunction()

function(_hipwright_look_at_source name property)
  get_property(_hipwright_value SOURCE "${name}" PROPERTY ${property})
  set_property(GLOBAL PROPERTY _HIPWRIGHT_LOOK.result "${_hipwright_value}")
endfunction()

# Gives the name under which a source's properties are set.
function(_hipwright_source_name out path lookup)
  if(lookup MATCHES "^_HIPWRIGHT_SOURCE/")
    set(lookup "${path}")
  endif()
  set(${out} "${lookup}" PARENT_SCOPE)
endfunction()

# For a command's argument. A relative name that the source directory lacks is generated, perhaps by a later rule.
function(_hipwright_source_path out name)
  cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" NORMALIZE OUTPUT_VARIABLE path)
  if(NOT EXISTS "${path}")
    _hipwright_generated_path(path "${name}")
  endif()
  if(path STREQUAL "")
    cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE OUTPUT_VARIABLE path)
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# Gives the path of a name that a rule of the current directory generates, or nothing.
function(_hipwright_generated_path out name)
  set(path "")
  get_source_file_property(is_generated "${name}" GENERATED)
  if(is_generated)
    cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE OUTPUT_VARIABLE path)
    get_source_file_property(is_generated "${path}" GENERATED)
    if(NOT is_generated)
      cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" NORMALIZE OUTPUT_VARIABLE path)
    endif()
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# Searches as CMake does, which before the policy CMP0115 includes adding an extension. Gives nothing for no file.
function(_hipwright_existing_path out name source_dir binary_dir)
  foreach(folder IN ITEMS "${source_dir}" "${binary_dir}")
    cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${folder}" NORMALIZE OUTPUT_VARIABLE path)
    foreach(
      extension
      IN
      ITEMS "" .c .C .c++ .cc .cpp .cxx .cu .hip .h .hh .hpp .hxx
    )
      if(EXISTS "${path}${extension}" AND NOT IS_DIRECTORY "${path}${extension}")
        set(${out} "${path}${extension}" PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
  set(${out} "" PARENT_SCOPE)
endfunction()

# Gives the full paths of a target's sources, and the name by which to look at each. That is a source record's handle
# for a file that must not be looked at. A name that only the generator knows is left out, and given as computed.
function(
  _hipwright_locate_sources
  paths_out
  lookups_out
  computed_out
  names
  source_dir
  binary_dir
)
  set(computed "")
  if(names MATCHES "\\$<")
    _hipwright_computed_sources(names computed "${names}")
  endif()
  list(REMOVE_DUPLICATES names)
  set(paths "")
  set(lookups "")
  foreach(name IN LISTS names)
    cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${source_dir}" NORMALIZE OUTPUT_VARIABLE path)
    set(lookup "${path}")
    get_property(is_recorded GLOBAL PROPERTY "_HIPWRIGHT_RELATIVE_SOURCE/${binary_dir}/${name}.path" SET)
    if(is_recorded)
      set(record "_HIPWRIGHT_RELATIVE_SOURCE/${binary_dir}/${name}")
      _hipwright_read(record path source)
      set(path "${record_path}")
      set(lookup "${path}")
      if(NOT record_source STREQUAL "")
        set(lookup "${record_source}")
      endif()
    elseif(NOT EXISTS "${path}")
      _hipwright_existing_path(found "${name}" "${source_dir}" "${binary_dir}")
      if(NOT found STREQUAL "")
        set(path "${found}")
        set(lookup "${found}")
      elseif(NOT IS_ABSOLUTE "${name}")
        _hipwright_unseen_source(lookup "${name}")
      endif()
    else()
      # file(GENERATE) may yet write a file of that name, which CMake then prefers.
      set(lookup "${name}")
    endif()
    list(APPEND paths "${path}")
    list(APPEND lookups "${lookup}")
  endforeach()
  set(${paths_out} "${paths}" PARENT_SCOPE)
  set(${lookups_out} "${lookups}" PARENT_SCOPE)
  set(${computed_out} "${computed}" PARENT_SCOPE)
endfunction()

function(_hipwright_computed_sources names_out computed_out text)
  _hipwright_expand_properties(text expanded "${text}")
  _hipwright_append(_HIPWRIGHT_BUILD copied_sources ${expanded})
  _hipwright_possible_items(names "${text}")
  list(REMOVE_DUPLICATES names)
  set(computed "${names}")
  list(FILTER computed INCLUDE REGEX "[*]")
  list(FILTER computed EXCLUDE REGEX "\\.(h|hh|hpp|hxx|cuh|inc|inl)$")
  list(FILTER names EXCLUDE REGEX "[*]")
  # A message should show the name as the project wrote it.
  if(computed MATCHES "^[^*;]*" AND NOT computed STREQUAL "")
    string(REGEX REPLACE "[][+.*?^$()|\\]" "\\\\\\0" start "${CMAKE_MATCH_0}")
    if(";${text}" MATCHES ";(${start}\\$<[^;]*)" AND NOT start STREQUAL "")
      list(POP_FRONT computed)
      list(PREPEND computed "${CMAKE_MATCH_1}")
    endif()
  endif()
  set(${names_out} "${names}" PARENT_SCOPE)
  set(${computed_out} "${computed}" PARENT_SCOPE)
endfunction()

# A directory that ended before the package was loaded recorded nothing, so a file that is nowhere yet has only its name.
function(_hipwright_unseen_source out name)
  set(language "")
  if(name MATCHES "\\.(cc|cpp|cxx)$")
    set(language CXX)
  elseif(name MATCHES "\\.c$")
    set(language C)
  elseif(name MATCHES "\\.(cu|hip)$")
    set(language "?")
  endif()
  _hipwright_source_record(source "${language}" "" "" FALSE)
  set(${out} "${source}" PARENT_SCOPE)
endfunction()

function(_hipwright_optional_extensions out text)
  _hipwright_get(configuration _HIPWRIGHT_BUILD configuration)
  _hipwright_possible_items(optional "${text}")
  _hipwright_evaluate(text "${text}" ? ? "${configuration}")
  _hipwright_certain_items(certain "${text}")
  list(REMOVE_ITEM optional ${certain} "")
  list(TRANSFORM optional REPLACE "^.*\\." ".")
  list(REMOVE_DUPLICATES optional)
  set(${out} "${optional}" PARENT_SCOPE)
endfunction()
