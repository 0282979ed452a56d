# No property holds the flags of add_definitions() other than -D. But a command that is defined again stays callable
# with one more underscore, so the calls can be watched.
_hipwright_include(internals/Checks internals/InsideDirectory)

function(_hipwright_watch_definition_flags)
  define_property(DIRECTORY PROPERTY _HIPWRIGHT_DEFINITION_FLAGS INHERITED)
  foreach(command IN ITEMS add_definitions remove_definitions)
    # CMake's own command ends up behind two underscores, where it is safe from a project that wraps it too.
    set(names ${command} _${command})
    if(COMMAND __${command})
      continue()
    elseif(COMMAND _${command})
      set(names _${command})
    endif()
    foreach(name IN LISTS names)
      _hipwright_wrap_definitions_command(${name} ${command})
    endforeach()
    if(NOT COMMAND __${command})
      _hipwright_report_changed_cmake(DefinitionFlags "keeps a command that is defined again")
    endif()
  endforeach()
endfunction()

function(_hipwright_wrap_definitions_command name command)
  set(
    body
    [[
    _hipwright_argument_references(_hipwright_references ${ARGC})
    cmake_language(EVAL CODE "__<COMMAND>(${_hipwright_references})")
    _hipwright_note_definition_flags(<COMMAND> "${ARGV}")
    ]]
  )
  string(REPLACE "<COMMAND>" ${command} body "${body}")
  cmake_language(EVAL CODE "function(${name})\n${body}\nendfunction()")
endfunction()

# Gives code that passes on a function's arguments one by one, so that a semicolon in one of them survives.
function(_hipwright_argument_references out count)
  set(code "")
  set(index 0)
  while(index LESS count)
    string(APPEND code " \"\${ARGV${index}}\"")
    math(EXPR index "${index} + 1")
  endwhile()
  set(${out} "${code}" PARENT_SCOPE)
endfunction()

function(_hipwright_note_definition_flags command arguments)
  list(FILTER arguments EXCLUDE REGEX "^([-/]D[^ ]*)?$")
  if(arguments STREQUAL "")
    return()
  endif()
  # A subdirectory keeps the flags that it had when it was added.
  get_directory_property(subdirectories SUBDIRECTORIES)
  foreach(subdirectory IN LISTS subdirectories)
    _hipwright_definition_flags(flags "${subdirectory}")
    set_property(DIRECTORY "${subdirectory}" PROPERTY _HIPWRIGHT_DEFINITION_FLAGS "${flags}")
  endforeach()
  _hipwright_definition_flags(flags "${CMAKE_CURRENT_BINARY_DIR}")
  foreach(argument IN LISTS arguments)
    if(command STREQUAL "add_definitions")
      string(APPEND flags " ${argument} ")
    else()
      string(REPLACE " ${argument} " " " flags "${flags}")
    endif()
  endforeach()
  set_property(DIRECTORY PROPERTY _HIPWRIGHT_DEFINITION_FLAGS "${flags}")
endfunction()

# Gives a directory's flags as a command line.
function(_hipwright_definition_flags out directory)
  _hipwright_property(flags DIRECTORY "${directory}" PROPERTY _HIPWRIGHT_DEFINITION_FLAGS)
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Gives those that CMake has not taken for the definition of one macro, each as it was passed.
function(_hipwright_definition_arguments out directory)
  _hipwright_definition_flags(flags "${directory}")
  string(STRIP "${flags}" flags)
  string(REGEX REPLACE "  +" ";" flags "${flags}")
  list(FILTER flags EXCLUDE REGEX "^[-/]D[A-Za-z_][A-Za-z_0-9]*=")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

function(_hipwright_remove_definition_flags directory)
  _hipwright_definition_arguments(flags "${directory}")
  list(TRANSFORM flags REPLACE ".+" "[==[\\0]==]")
  list(JOIN flags " " arguments)
  _hipwright_inside_directory("${directory}" "_remove_definitions(${arguments})")
endfunction()
