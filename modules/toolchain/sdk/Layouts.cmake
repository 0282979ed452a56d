# The table of layouts. A layout is one file in layouts/, which says where one distribution of ROCm keeps its parts.
# No SDK is told apart by name: each part is looked for in every layout's places, in the order of the list below.
_hipwright_include(toolchain/sdk/Paths)

# The record without a key has the fields of all layouts together, and their names. Places may be glob patterns, whose
# matches count newest first. What no pattern can say is a FIND_ function(out sdk [argument]) that gives a list.
_hipwright_record_type(
  LAYOUT
  names
  ROOTS                 # install folders, under the top of a file system
  PREFIX                # an environment variable that holds the root of an activated environment
  INNER_ROOTS           # a folder under a root that holds the SDK in its stead
  RUNTIME               # the runtime library, under the root
  COMPILER              # clang's folder, under the root
  BITCODE               # the folder with amdgcn/bitcode, under the root, where that is not clang's resource folder
  RESOURCES             # such folders of other clangs, under the root
  FIND_ROOTS_ON_PATH    # the roots that a folder on PATH leads to
  FIND_ROOT_OF_PROGRAM  # the root of a compiler that lies outside it
  FIND_ROOTS            # install folders
  FIND_COMPILER         # clang's folders
)

function(_hipwright_layout name)
  set(places "ROOTS;PREFIX;INNER_ROOTS;RUNTIME;COMPILER;BITCODE;RESOURCES")
  set(functions FIND_ROOTS_ON_PATH FIND_ROOT_OF_PROGRAM FIND_ROOTS FIND_COMPILER)
  cmake_parse_arguments(PARSE_ARGV 1 _hipwright_arg "" "${functions}" "${places}")
  _hipwright_append(_HIPWRIGHT_LAYOUT names ${name})
  foreach(field IN LISTS places functions)
    _hipwright_write(_HIPWRIGHT_LAYOUT/${name} ${field} "${_hipwright_arg_${field}}")
    _hipwright_append(_HIPWRIGHT_LAYOUT ${field} ${_hipwright_arg_${field}})
  endforeach()
endfunction()

# Gives the paths that a field of a layout, or of _HIPWRIGHT_LAYOUT for all of them, stands for under a folder.
function(_hipwright_layout_paths out layout field folder)
  _hipwright_get(places ${layout} ${field})
  set(paths "")
  foreach(place IN LISTS places)
    string(REGEX REPLACE "/\\.$" "" matches "${folder}/${place}")
    if(place MATCHES "\\*")
      _hipwright_glob_newest_first(matches "${matches}")
    endif()
    list(APPEND paths ${matches})
  endforeach()
  list(REMOVE_DUPLICATES paths)
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

# Gives what the functions in such a field give. Their argument follows.
function(_hipwright_ask_layout out layout field sdk)
  _hipwright_get(functions ${layout} ${field})
  set(answers "")
  foreach(function IN LISTS functions)
    cmake_language(CALL ${function} answer ${sdk} ${ARGN})
    list(APPEND answers ${answer})
  endforeach()
  set(${out} "${answers}" PARENT_SCOPE)
endfunction()

_hipwright_include(
  toolchain/sdk/layouts/TheRock
  toolchain/sdk/layouts/Pip
  toolchain/sdk/layouts/Amd
  toolchain/sdk/layouts/Variants
  toolchain/sdk/layouts/Local
  toolchain/sdk/layouts/Fedora
  toolchain/sdk/layouts/Debian
  toolchain/sdk/layouts/Windows
  toolchain/sdk/layouts/Conda
)
