# Reads the environment variables that name an SDK's folders. One that an old install left is ignored, with a warning.
_hipwright_include(toolchain/sdk/Paths toolchain/sdk/Record)

# Gives the folder that a variable names, if it holds the file, or one of those that follow.
function(_hipwright_environment_folder out sdk variable file)
  _hipwright_may_be_unset(${variable})
  _hipwright_clean_path(folder "$ENV{${variable}}")
  set(${out} "" PARENT_SCOPE)
  foreach(candidate IN ITEMS "${file}" ${ARGN})
    if(folder STREQUAL "" OR EXISTS "${folder}/${candidate}")
      set(${out} "${folder}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  _hipwright_add_sdk_warning(
    ${sdk}
    "The environment variable ${variable} is '$ENV{${variable}}', which has no ${file}, so it is ignored. "
    "Unset it, or point it at a current install."
  )
endfunction()

# The same, unless that folder is part of another SDK than the record's root.
function(_hipwright_environment_part out sdk variable file)
  _hipwright_read(sdk root root_origin)
  _hipwright_environment_folder(folder ${sdk} ${variable} ${file} ${ARGN})
  # clang's resource folder lies deeper in an SDK than any program.
  string(REGEX REPLACE "/lib/clang/.*" /lib/clang part "${folder}/${file}")
  _hipwright_root_around(owner "${part}")
  _hipwright_is_same_folder(is_ours "${owner}" "${sdk_root}")
  if(NOT folder STREQUAL "" AND NOT is_ours AND NOT owner MATCHES "^(/usr)?$")
    _hipwright_add_sdk_warning(
      ${sdk}
      "The environment variable ${variable} is '$ENV{${variable}}', which is part of the SDK in ${owner}, not of the "
      "one in ${sdk_root} (from ${sdk_root_origin}), so it is ignored. Unset it."
    )
    set(folder "")
  endif()
  set(${out} "${folder}" PARENT_SCOPE)
endfunction()
