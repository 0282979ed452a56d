# Lets CMake decide which libraries a target links. Each puts its name in INTERFACE_SYSTEM_INCLUDE_DIRECTORIES, which
# travels along links as a compile definition does, but only marks folders and so adds no flag.
#
# While it evaluates a target's options, CMake gives such a property's value once, and nothing when asked again. So the
# text is stored, cut where it needs the value, and $<JOIN> puts the one answer into every cut.
_hipwright_include(internals/Checks internals/GeneratorError)

# The library's name must start with hipwright::.
function(_hipwright_add_link_marker library)
  set_property(TARGET ${library} PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES /${library})
endfunction()

# Gives the condition that the target links a library with a marker. Only the next function makes it evaluable.
function(_hipwright_if_linked out library)
  set(${out} "$<IN_LIST:/${library},@LINKED@>" PARENT_SCOPE)
endfunction()

# Gives an expression for text that may hold such conditions. Without a target, it is for the one
# that is being compiled.
function(_hipwright_resolve_link_markers out text target)
  set(holder hipwright::_texts)
  if(NOT TARGET ${holder})
    add_library(${holder} INTERFACE IMPORTED GLOBAL)
  endif()
  string(MD5 hash "${text}")
  string(REPLACE ";" "$<SEMICOLON>" parts "${text}")
  string(REPLACE "@LINKED@" ";" parts "${parts}")
  set_property(TARGET ${holder} PROPERTY _HIPWRIGHT_${hash} "${parts}")

  set(evaluate GENEX_EVAL:)
  set(owner "")
  if(NOT target STREQUAL "")
    set(evaluate "TARGET_GENEX_EVAL:${target},")
    set(owner "${target},")
  endif()
  set(expression "$<TARGET_PROPERTY:${holder},_HIPWRIGHT_${hash}>")
  if(text MATCHES "@LINKED@")
    set(markers "$<FILTER:$<TARGET_PROPERTY:${owner}SYSTEM_INCLUDE_DIRECTORIES>,INCLUDE,^/hipwright::>")
    set(expression "$<JOIN:${expression},${markers}>")
  endif()
  set(${out} "$<${evaluate}${expression}>" PARENT_SCOPE)
endfunction()

# Links the first target that relies on markers to one more library, and has the generator look for that one's.
function(_hipwright_check_link_markers target)
  set(library hipwright::_marked)
  if(TARGET ${library})
    return()
  endif()
  add_library(${library} INTERFACE IMPORTED GLOBAL)
  _hipwright_add_link_marker(${library})
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${library})
  _hipwright_if_linked(condition ${library})
  _hipwright_resolve_link_markers(is_seen "${condition}" ${target})
  _hipwright_changed_cmake_text(text LinkMarkers "passes SYSTEM_INCLUDE_DIRECTORIES on along links")
  _hipwright_generator_error(error "$<NOT:${is_seen}>" "${text}")
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/link-markers.txt" CONTENT "${error}")
endfunction()
