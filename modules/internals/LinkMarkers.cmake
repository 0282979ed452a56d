# Lets CMake decide which libraries a target links. Each puts its name in INTERFACE_SYSTEM_INCLUDE_DIRECTORIES, which
# travels along links as a compile definition does, but only marks folders and so adds no flag.
#
# While it evaluates a target's options, CMake gives such a property's value once, and nothing when asked again. So the
# text is stored, cut where it needs the value, and $<JOIN> puts the one answer into every cut.
_hipwright_include(internals/Checks)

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
    _hipwright_require_experiment(LinkMarkers "passes system include folders on along links" _hipwright_try_link_markers)
    set(markers "$<FILTER:$<TARGET_PROPERTY:${owner}SYSTEM_INCLUDE_DIRECTORIES>,INCLUDE,^/hipwright::>")
    set(expression "$<JOIN:${expression},${markers}>")
  endif()
  set(${out} "$<${evaluate}${expression}>" PARENT_SCOPE)
endfunction()

function(_hipwright_try_link_markers out folder)
  _hipwright_configure_experiment(
    "${folder}"
    [[
    add_library(marked INTERFACE IMPORTED)
    set_property(TARGET marked PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES /marker)
    add_library(user OBJECT main.c)
    target_link_libraries(user PRIVATE marked)
    target_compile_options(user PRIVATE "-DSEEN=$<TARGET_PROPERTY:SYSTEM_INCLUDE_DIRECTORIES>")
    ]]
  )
  _hipwright_experiment_output(flags "${folder}" build.ninja CMakeFiles/user.dir/flags.make)
  set(${out} FALSE PARENT_SCOPE)
  if(flags MATCHES "-DSEEN=" AND NOT flags MATCHES "-DSEEN=/marker")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
