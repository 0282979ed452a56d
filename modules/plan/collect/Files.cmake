# Leads from the kinds of source that decide sees back to a target's files, and reads what apply must know of those.
_hipwright_include(plan/Records plan/collect/SourcePaths)

# For the files that are of one of the kinds, or have one of the source records, gives their paths, the names to look
# at them by, and their source records.
function(
  _hipwright_files_of_kinds
  paths_out
  lookups_out
  records_out
  target
  kinds
)
  set(wanted "")
  foreach(kind IN LISTS kinds)
    _hipwright_read(kind record)
    list(APPEND wanted ${kind_record})
  endforeach()
  set(known _HIPWRIGHT_TARGET/${target})
  _hipwright_read(known paths lookups sources)
  set(paths "")
  set(lookups "")
  set(records "")
  foreach(path lookup record IN ZIP_LISTS known_paths known_lookups known_sources)
    if(record IN_LIST wanted)
      list(APPEND paths "${path}")
      list(APPEND lookups "${lookup}")
      list(APPEND records ${record})
    endif()
  endforeach()
  set(${paths_out} "${paths}" PARENT_SCOPE)
  set(${lookups_out} "${lookups}" PARENT_SCOPE)
  set(${records_out} "${records}" PARENT_SCOPE)
endfunction()

# Gives the targets that a target was told to wait for, and the generated files among its own that may be headers.
function(_hipwright_collect_generators targets_out files_out target)
  set(known _HIPWRIGHT_TARGET/${target})
  _hipwright_read(known paths lookups binary_dir)
  _hipwright_property(targets TARGET ${target} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  set(files "")
  foreach(path lookup IN ZIP_LISTS known_paths known_lookups)
    if(path MATCHES "\\.(c|cc|cpp|cxx|cu|hip|o|obj)$")
      continue()
    endif()
    _hipwright_source_name(name "${path}" "${lookup}")
    _hipwright_source_property(is_generated "${known_binary_dir}" "${name}" GENERATED)
    if(is_generated)
      list(APPEND files "${path}")
    endif()
  endforeach()
  set(${targets_out} "${targets}" PARENT_SCOPE)
  set(${files_out} "${files}" PARENT_SCOPE)
endfunction()

# A variable holds for the directories below the one that set it, so the search goes up from the target's.
# A name that is in none of them is left to the include path.
function(_hipwright_find_forced_header out target name)
  set(${out} "${name}" PARENT_SCOPE)
  _hipwright_get(directory _HIPWRIGHT_TARGET/${target} source_dir)
  while(NOT directory STREQUAL "")
    cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${directory}" NORMALIZE OUTPUT_VARIABLE path)
    if(EXISTS "${path}")
      set(${out} "${path}" PARENT_SCOPE)
      return()
    endif()
    get_directory_property(directory DIRECTORY "${directory}" PARENT_DIRECTORY)
  endwhile()
endfunction()
