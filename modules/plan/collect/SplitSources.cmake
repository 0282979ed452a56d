# What must be known of a unit's sources to give them helper steps (apply/SplitSources.cmake).
_hipwright_include(plan/Records plan/collect/Files plan/collect/SourcePaths plan/collect/SourceRecords)

_hipwright_record_type(
  SPLIT_FILE
  path inputs            # the source, and its OBJECT_DEPENDS
  is_plain               # whether the target lists it by a plain name
  needs_helpers          # whether it is also compiled, and this is its first mention
  properties property_*  # those of its properties that bear on its command
)

function(_hipwright_collect_split_files out unit target)
  _hipwright_read(unit sources directory)
  _hipwright_read(unit_directory configurations)
  set(known _HIPWRIGHT_TARGET/${target})
  _hipwright_read(known source_dir binary_dir)
  _hipwright_property(names TARGET ${target} PROPERTY SOURCES)
  string(GENEX_STRIP "${names}" names)
  _hipwright_locate_sources(plain lookups computed "${names}" "${known_source_dir}" "${known_binary_dir}")
  string(TOUPPER "${unit_directory_configurations}" properties)
  list(TRANSFORM properties PREPEND COMPILE_DEFINITIONS_)
  list(APPEND properties COMPILE_DEFINITIONS COMPILE_FLAGS COMPILE_OPTIONS INCLUDE_DIRECTORIES)

  _hipwright_files_of_kinds(paths lookups records ${target} "${unit_sources}")
  set(files "")
  foreach(path lookup IN ZIP_LISTS paths lookups)
    _hipwright_record(file SPLIT_FILE)
    list(APPEND files ${file})
    _hipwright_write(${file} path "${path}")
    if(lookup MATCHES "^_HIPWRIGHT_SOURCE/")
      continue()
    endif()
    set(source SOURCE "${path}" DIRECTORY "${known_binary_dir}")
    _hipwright_property(inputs ${source} PROPERTY OBJECT_DEPENDS)
    _hipwright_property(is_header ${source} PROPERTY HEADER_FILE_ONLY)
    _hipwright_write(${file} inputs "${inputs}")
    if(NOT path IN_LIST plain)
      continue()
    endif()
    _hipwright_write(${file} is_plain TRUE)
    _hipwright_first_time(is_first "${unit} splits ${path} for ${target}")
    if(is_first AND NOT is_header)
      _hipwright_write(${file} needs_helpers TRUE)
    endif()
    foreach(property IN LISTS properties ITEMS JOB_POOL_COMPILE SKIP_PRECOMPILE_HEADERS)
      get_property(_hipwright_value ${source} PROPERTY ${property})
      if(DEFINED _hipwright_value)
        _hipwright_append(${file} properties ${property})
        _hipwright_write(${file} property_${property} "${_hipwright_value}")
      endif()
    endforeach()
  endforeach()
  set(${out} "${files}" PARENT_SCOPE)
endfunction()
