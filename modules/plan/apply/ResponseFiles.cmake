# Has the build configure again when a response file changes, since it may then name other GPUs.
_hipwright_include(plan/collect/ResponseFiles)

function(_hipwright_watch_response_files)
  _hipwright_get(paths _HIPWRIGHT_RESPONSE_FILES paths)
  list(REMOVE_DUPLICATES paths)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
endfunction()
