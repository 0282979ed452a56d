# Lets CMake decide which settings' targets a target links. Each puts its name in INTERFACE_SYSTEM_INCLUDE_DIRECTORIES,
# which travels along links as a compile definition does, but only marks folders and so adds no flag.
#
# While it evaluates a target's options, CMake gives such a property's value once, and nothing when asked again. So the
# text is stored, cut where it needs the value, and $<JOIN> puts the one answer into every cut.
include_guard(GLOBAL)

# Gives an expression for text that may hold conditions from _hipwright_if_linked(). Without a target, it is for the one
# that is being compiled.
function(_hipwright_resolve_linked_settings out text target)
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
