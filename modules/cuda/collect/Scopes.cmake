# Reads the texts in which a project may have put what only nvcc understands. A translation is the subject that holds
# their scopes, and each scope has those of its texts that are not empty.
_hipwright_include(plan/Records plan/collect/SourcePaths plan/collect/SourceRecords)

_hipwright_subject_type(TRANSLATION cuda_scopes)
_hipwright_record_type(
  CUDA_SCOPE
  kind          # variables, directory, import, interface, target or source
  place name    # its place for _hipwright_rewrite(), and its name for messages
  has_cuda      # whether its own options surely reach a CUDA source
  names text_*  # its properties or variables
)

# The names of the texts follow.
function(
  _hipwright_collect_cuda_scope
  translation
  kind
  name
  has_cuda
  place
)
  _hipwright_record(scope CUDA_SCOPE)
  _hipwright_append(${translation} cuda_scopes ${scope})
  _hipwright_write(${scope} kind ${kind} name "${name}" has_cuda ${has_cuda} place "${place}")
  set(names "${ARGN}")
  set(usual "COMPILE_OPTIONS;COMPILE_DEFINITIONS;INCLUDE_DIRECTORIES;LINK_LIBRARIES;LINK_OPTIONS;SOURCES")
  if(kind MATCHES "directory|interface|target|source")
    list(APPEND names ${usual})
  endif()
  if(kind MATCHES "import|interface|target")
    list(TRANSFORM usual PREPEND INTERFACE_)
    list(APPEND names ${usual})
  endif()
  foreach(name IN LISTS names)
    if(kind STREQUAL "variables")
      _hipwright_may_be_unset(CMAKE_CUDA_${name})
      set(text "${CMAKE_CUDA_${name}}")
    elseif(place MATCHES "^SOURCE;(.*);(.*)$")
      _hipwright_source_property(text "${CMAKE_MATCH_2}" "${CMAKE_MATCH_1}" ${name})
    else()
      _hipwright_property(text ${place} PROPERTY ${name})
    endif()
    if(NOT text STREQUAL "")
      _hipwright_append(${scope} names ${name})
      _hipwright_write(${scope} text_${name} "${text}")
    endif()
  endforeach()
endfunction()

# Only a directory itself sees its imported targets. Its variables are named without CMAKE_CUDA_.
function(_hipwright_collect_cuda_directory out)
  _hipwright_may_be_unset(CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
  _hipwright_record(translation TRANSLATION)
  string(TOUPPER "${CMAKE_BUILD_TYPE};${CMAKE_CONFIGURATION_TYPES}" names)
  list(REMOVE_ITEM names "")
  list(REMOVE_DUPLICATES names)
  list(TRANSFORM names PREPEND FLAGS_)
  list(APPEND names FLAGS COMPILER HOST_COMPILER_ID HOST_COMPILER_VERSION)
  _hipwright_collect_cuda_scope(${translation} variables "" TRUE VARIABLE ${names})
  get_directory_property(imported IMPORTED_TARGETS)
  foreach(target IN LISTS imported)
    _hipwright_collect_cuda_scope(${translation} import ${target} FALSE "TARGET;${target}")
  endforeach()
  set(${out} "${translation}" PARENT_SCOPE)
endfunction()

function(_hipwright_collect_cuda_targets out binary_dirs)
  _hipwright_record(translation TRANSLATION)
  foreach(binary_dir IN LISTS binary_dirs)
    get_directory_property(source_dir DIRECTORY "${binary_dir}" SOURCE_DIR)
    get_directory_property(targets DIRECTORY "${binary_dir}" BUILDSYSTEM_TARGETS)
    _hipwright_collect_cuda_scope(${translation} directory "" FALSE "DIRECTORY;${binary_dir}")
    foreach(target IN LISTS targets)
      _hipwright_collect_cuda_target(${translation} ${target} "${source_dir}" "${binary_dir}")
    endforeach()
  endforeach()
  set(${out} "${translation}" PARENT_SCOPE)
endfunction()

function(_hipwright_collect_cuda_target translation target source_dir binary_dir)
  _hipwright_property(type TARGET ${target} PROPERTY TYPE)
  if(type MATCHES "^(INTERFACE|UTILITY)")
    _hipwright_collect_cuda_scope(${translation} interface ${target} FALSE "TARGET;${target}")
    return()
  endif()
  _hipwright_cuda_sources(paths has_cuda ${target} "${source_dir}" "${binary_dir}")
  set(names "SEPARABLE;PTX;CUBIN;FATBIN;OPTIX")
  list(TRANSFORM names REPLACE ".+" "CUDA_\\0_COMPILATION")
  _hipwright_collect_cuda_scope(${translation} target ${target} ${has_cuda} "TARGET;${target}" COMPILE_FLAGS CUDA_ARCHITECTURES ${names})
  foreach(path IN LISTS paths)
    _hipwright_first_time(is_new "translate ${binary_dir} ${path}")
    if(is_new)
      cmake_path(GET path FILENAME name)
      _hipwright_collect_cuda_scope(${translation} source "${name}" TRUE "SOURCE;${path};${binary_dir}" COMPILE_FLAGS)
    endif()
  endforeach()
endfunction()

# Gives the names of a target's CUDA sources, and whether it has any, which includes those with computed names.
function(
  _hipwright_cuda_sources
  paths_out
  any_out
  target
  source_dir
  binary_dir
)
  _hipwright_property(names TARGET ${target} PROPERTY SOURCES)
  _hipwright_locate_sources(paths lookups computed "${names}" "${source_dir}" "${binary_dir}")
  set(chosen "")
  foreach(path lookup IN ZIP_LISTS paths lookups)
    if(lookup MATCHES "^_HIPWRIGHT_SOURCE/")
      _hipwright_get(language ${lookup} language)
    else()
      _hipwright_source_property(language "${binary_dir}" "${lookup}" LANGUAGE)
    endif()
    if("${language}|${path}" MATCHES "^CUDA[|]|^[?]?[|].*\\.cu$")
      _hipwright_source_name(name "${path}" "${lookup}")
      list(APPEND chosen "${name}")
    endif()
  endforeach()
  list(FILTER computed INCLUDE REGEX "\\.cu>*$")
  string(COMPARE NOTEQUAL "${chosen}${computed}" "" has_any)
  set(${paths_out} "${chosen}" PARENT_SCOPE)
  set(${any_out} "${has_any}" PARENT_SCOPE)
endfunction()
