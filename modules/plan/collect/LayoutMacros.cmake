# The macros that change the layout of libstdc++'s types.
_hipwright_include(plan/Facts plan/collect/Directories plan/collect/GeneratorExpressions)

_hipwright_flag_fact(layout_flags "-D[; ]?_GLIBCXX_USE_CXX11_ABI" "-D[; ]?_GLIBCXX_DEBUG" -U_GLIBCXX_)

# Gives the flags with which a group compiles a language in one configuration, in the order of the command.
function(_hipwright_macro_flags out group language configuration)
  _hipwright_read(group directory usage flags options)
  _hipwright_read(group_directory definitions)
  _hipwright_read(group_usage options)
  _hipwright_get(compiler_id ${group_directory} CMAKE_${language}_COMPILER_ID)
  _hipwright_flag_variables(variables ${group_directory} ${language} ${configuration})
  set(text "${group_directory_definitions} ${variables} ${group_flags} ${group_options} ${group_usage_options}")
  if(text MATCHES "_GLIBCXX_.*>")
    _hipwright_evaluate(text "${text}" ${language} "${compiler_id}" ${configuration})
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Gives the last flag in a text that defines or undefines the macro, or nothing, and the condition under which it holds.
function(_hipwright_last_macro_flag flag_out condition_out text macro)
  set(${flag_out} "" PARENT_SCOPE)
  set(${condition_out} 1 PARENT_SCOPE)
  if(NOT "${text} " MATCHES ".*(-[DU])[; ]?(${macro}(=[A-Za-z0-9]*)?)[;,> \"']")
    return()
  endif()
  set(flag "${CMAKE_MATCH_1}${CMAKE_MATCH_2}")
  set(${flag_out} "${flag}" PARENT_SCOPE)
  if(text MATCHES "\\$<")
    # Of flags that are divided by spaces, each becomes an item.
    string(REGEX REPLACE "(SHELL:| )+" ";" text "${text}")
    _hipwright_holds_item(condition "${flag}" "${text}")
    if(NOT condition STREQUAL "0")
      set(${condition_out} "${condition}" PARENT_SCOPE)
    endif()
  endif()
endfunction()
