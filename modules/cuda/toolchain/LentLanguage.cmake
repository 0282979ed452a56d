# FindCUDA's projects never enable CUDA, and may call its commands in a function. So the language is enabled in a
# function of ours, and its variables are lent to each directory that needs them when it ends. There it takes no source
# and no flag but through FindCUDA.

_hipwright_record_type(LENT_LANGUAGE names value_* has_relocatable_code)

# For a call that gives nvcc these flags.
function(_hipwright_ask_for_cuda_language flags)
  set(language _HIPWRIGHT_LENT_LANGUAGE)
  if(flags MATCHES "(^|[;:])-(dc|-device-c|rdc|-relocatable-device-code|dlto)")
    _hipwright_write(${language} has_relocatable_code TRUE)
  endif()
  _hipwright_read(language names)
  if(CMAKE_CUDA_COMPILER_LOADED OR NOT language_names STREQUAL "")
    return()
  endif()
  set(_HIPWRIGHT_CUDA_IS_FOR_FINDCUDA TRUE)
  enable_language(CUDA)
  get_cmake_property(names VARIABLES)
  list(FILTER names INCLUDE REGEX "^_*(CMAKE|HIPWRIGHT)_.*CUDA")
  list(REMOVE_DUPLICATES names)
  _hipwright_write(_HIPWRIGHT_LENT_LANGUAGE names "${names}")
  list(FILTER names EXCLUDE REGEX "^CMAKE_CUDA_FLAGS")
  foreach(name IN LISTS names)
    _hipwright_write(_HIPWRIGHT_LENT_LANGUAGE value_${name} "${${name}}")
  endforeach()
endfunction()

# For a function that runs as a directory ends. Any directory may link relocatable code, and needs CUDA for that.
macro(_hipwright_lend_cuda_language)
  get_directory_property(_hipwright_wrappers _HIPWRIGHT_WRAPPERS)
  # The project may have declared them to be objects.
  set_property(SOURCE ${_hipwright_wrappers} PROPERTY EXTERNAL_OBJECT FALSE)
  _hipwright_get(_hipwright_is_needed _HIPWRIGHT_LENT_LANGUAGE has_relocatable_code)
  if(NOT CMAKE_CUDA_COMPILER_LOADED AND (_hipwright_wrappers OR _hipwright_is_needed))
    _hipwright_get(_hipwright_names _HIPWRIGHT_LENT_LANGUAGE names)
    foreach(_hipwright_lent IN LISTS _hipwright_names)
      _hipwright_get(${_hipwright_lent} _HIPWRIGHT_LENT_LANGUAGE value_${_hipwright_lent})
    endforeach()
    _hipwright_propagate(${_hipwright_names})
  endif()
endmacro()
