# What decide gives. A subject (a unit, group, link or current directory) has causes, and each cause has a reason and
# actions. A cause is a setting's value (Choices.cmake), or one thing that a workaround does.
_hipwright_include(plan/Conditions)

_hipwright_record_type(
  CAUSE
  subject reason actions
  condition                            # under which it holds
  known_condition                      # the same, as far as it is known without CMake's evaluation of links
  scopes                               # the kinds of source that its compile flags are for, or none for all
  keyword value origin source library  # of a choice (Choices.cmake)
)
_hipwright_record_type(ACTION kind values condition scopes otherwise where language advice target name)

function(_hipwright_cause out subject reason)
  _hipwright_record(cause CAUSE)
  _hipwright_read(subject scopes)
  _hipwright_write(${cause} subject ${subject} reason "${reason}" condition 1 known_condition 1 scopes "${subject_scopes}")
  _hipwright_append(${subject} causes ${cause})
  set(${out} "${cause}" PARENT_SCOPE)
endfunction()

# _hipwright_act(<cause>|<subject> <kind> <value>... [<keyword> <value>]...)
#
#   compile <flag>...         adds compile flags, after all of the user's
#   link <flag>...            adds link flags to a program or shared library
#   final_link <flag>...      adds link flags to whatever the objects end up in; <ARCHIVE> is the archive that holds them
#   pass_on <option>...       hands final-link options on to an archive or a program
#   set <property> <value>... sets a property of the targets, or of TARGET; `append` adds to one
#   variable <name> <value>   sets a variable of the current directory
#   force_headers <header>... includes headers in a unit's sources, spelt as for target_precompile_headers()
#   launch <job>...           puts the launcher in front of a unit's compiler, and `launch_link ON` in front of a link
#   mark <flag>               like `compile`, for a flag that the launcher takes as a request (launcher/options.hpp)
#   list_device_headers ON    makes FindHIP's commands depend on the headers of the device passes
#   show <flag>...            tells hipwright-explain the flags that CMake makes of a property, or that the launcher adds
#   copy_dlls <SDK root>      copies the runtime DLLs beside binaries
#   refuse <text>             stops the generator where IF holds
#   notice|warning|error <text>...  <TARGETS> and <SOURCE> are replaced by names
#
#   REASON     for a subject: makes a cause of the workaround that is being decided
#   IF         a further condition; OTHERWISE is what hipwright-explain says where it fails
#   WHERE      for `show`, the case in which the launcher adds the flags
#   SOURCES    the kinds of source, in place of the cause's
#   LANGUAGE   for a subject that is not a unit, the language that the flags are for
#   ADVICE     how to edit the project, which a user who injected Hipwright is not told
function(_hipwright_act cause kind)
  set(keywords "OTHERWISE;WHERE;LANGUAGE;ADVICE;TARGET")
  cmake_parse_arguments(PARSE_ARGV 2 _hipwright_arg "" "REASON;IF;${keywords}" SOURCES)
  if(NOT DEFINED _hipwright_arg_UNPARSED_ARGUMENTS)
    return()
  endif()
  if(NOT cause MATCHES "^_HIPWRIGHT_CAUSE/")
    set(subject "${cause}")
    _hipwright_read(subject workaround)
    set(reason "")
    if(DEFINED _hipwright_arg_REASON)
      string(STRIP "${subject_workaround} ${_hipwright_arg_REASON}" reason)
    endif()
    _hipwright_cause(cause ${subject} "${reason}")
  endif()
  _hipwright_read(cause scopes)
  if(DEFINED _hipwright_arg_SOURCES)
    set(cause_scopes "${_hipwright_arg_SOURCES}")
  endif()
  _hipwright_all(condition ${_hipwright_arg_IF})
  _hipwright_record(action ACTION)
  _hipwright_write(
    ${action}
    kind ${kind}
    values "${_hipwright_arg_UNPARSED_ARGUMENTS}"
    condition "${condition}"
    scopes "${cause_scopes}"
  )
  foreach(keyword IN LISTS keywords)
    if(DEFINED _hipwright_arg_${keyword})
      string(TOLOWER ${keyword} field)
      _hipwright_write(${action} ${field} "${_hipwright_arg_${keyword}}")
    endif()
  endforeach()
  _hipwright_append(${cause} actions ${action})
endfunction()

# Replaces a text of the project's, which may hold anything. The place is a scope of set_property(), but
# SOURCE;<name>;<binary directory> for a source, and VARIABLE for the current directory.
function(_hipwright_rewrite cause place name text)
  _hipwright_record(action ACTION)
  _hipwright_write(${action} kind rewrite target "${place}" name ${name} values "${text}")
  _hipwright_append(${cause} actions ${action})
endfunction()

# Gives those kinds of source whose field matches the pattern.
function(_hipwright_sources_with out sources field pattern)
  set(matching "")
  foreach(source IN LISTS sources)
    _hipwright_get(value ${source} ${field})
    if(value MATCHES "${pattern}")
      list(APPEND matching ${source})
    endif()
  endforeach()
  set(${out} "${matching}" PARENT_SCOPE)
endfunction()

# Gives a unit's choices of a setting that somebody made, as opposed to the default. The second list leaves out those
# that only a link which cannot be followed could bring.
function(_hipwright_named_choices out known_out unit keyword)
  _hipwright_read(unit causes)
  set(choices "")
  set(known "")
  foreach(cause IN LISTS unit_causes)
    _hipwright_read(cause keyword origin known_condition)
    if(cause_keyword STREQUAL keyword AND NOT cause_origin STREQUAL "the default")
      list(APPEND choices ${cause})
      if(NOT cause_known_condition STREQUAL "0")
        list(APPEND known ${cause})
      endif()
    endif()
  endforeach()
  set(${out} "${choices}" PARENT_SCOPE)
  set(${known_out} "${known}" PARENT_SCOPE)
endfunction()

# Gives the project's own flags that may reach the sources of a choice, as one text.
function(_hipwright_flags_under out unit choice)
  _hipwright_read(unit variable_flags target_flags options sources)
  _hipwright_read(choice scopes)
  set(text "${unit_variable_flags} ${unit_target_flags} ${unit_options}")
  if(choice_scopes STREQUAL "none")
    set(text "")
  endif()
  foreach(source IN LISTS unit_sources)
    _hipwright_read(source flags)
    if(choice_scopes STREQUAL "" OR source IN_LIST choice_scopes)
      string(APPEND text " ${source_flags}")
    endif()
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_hipwright_compile_flags_of out cause)
  _hipwright_read(cause actions)
  set(flags "")
  foreach(action IN LISTS cause_actions)
    _hipwright_read(action kind values)
    if(action_kind STREQUAL "compile")
      list(APPEND flags ${action_values})
    endif()
  endforeach()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()
