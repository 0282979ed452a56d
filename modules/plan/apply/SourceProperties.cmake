# Sets a source's property from inside its directory, which leaves a relative name open (collect/SourcePaths.cmake).
_hipwright_include(internals/InsideDirectory)

# `how` is APPEND or empty.
function(
  _hipwright_set_source_property
  binary_dir
  name
  how
  property
  value
)
  if(binary_dir STREQUAL CMAKE_CURRENT_BINARY_DIR)
    set_property(SOURCE "${name}" ${how} PROPERTY ${property} "${value}")
    return()
  endif()
  _hipwright_quote(name "${name}")
  _hipwright_quote(value "${value}")
  _hipwright_inside_directory("${binary_dir}" "set_property(SOURCE ${name} ${how} PROPERTY ${property} ${value})")
endfunction()
