# Walks the project's directories.

# Gives binary directories, because one source directory may be added twice.
function(_hipwright_list_directories out known)
  set(pending "${known}")
  set(directories "")
  # The walk adds those that ended before the package was loaded.
  while(NOT pending STREQUAL "")
    set(children "")
    foreach(name IN LISTS pending)
      get_directory_property(binary_dir DIRECTORY "${name}" BINARY_DIR)
      if(NOT DEFINED "_hipwright_seen_${binary_dir}")
        set("_hipwright_seen_${binary_dir}" TRUE)
        list(APPEND directories "${binary_dir}")
        get_directory_property(subdirectories DIRECTORY "${binary_dir}" SUBDIRECTORIES)
        list(APPEND children ${subdirectories})
      endif()
    endforeach()
    set(pending "${children}")
  endwhile()
  set(${out} "${directories}" PARENT_SCOPE)
endfunction()
