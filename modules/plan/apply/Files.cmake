# Leads from the kinds of source that decide sees back to a target's files.
include_guard(GLOBAL)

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
  set(wanted "${kinds}")
  foreach(kind IN LISTS kinds)
    _hipwright_read(kind record)
    list(APPEND wanted ${kind_record})
  endforeach()
  set(known _HIPWRIGHT_TARGET_${target})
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
