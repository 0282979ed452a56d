# Makes the global copy of a subdirectory's imported target (collect/Imports.cmake).

function(_hipwright_define_import_copy copy)
  _hipwright_read(copy name type properties)
  if(copy_type MATCHES "STATIC|OBJECT")
    add_library("${copy_name}" STATIC IMPORTED GLOBAL)
  else()
    add_library("${copy_name}" INTERFACE IMPORTED GLOBAL)
  endif()
  foreach(property IN LISTS copy_properties)
    _hipwright_get(value ${copy} ${property})
    set_property(TARGET "${copy_name}" PROPERTY ${property} "${value}")
  endforeach()
endfunction()
