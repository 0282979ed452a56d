# CMake has no hook before it enables a language. But it reads CMAKE_SYSTEM_LOADED whenever it does, and
# CMAKE_PROJECT_TOP_LEVEL_INCLUDES in the first project(), once the system is known.
_hipwright_include(internals/Checks)

_hipwright_record_type(LANGUAGE_HOOK earlier_languages next_variable)

# Calls command(variable access) in the project's scope before a language is enabled, and at other times.
function(_hipwright_before_languages command)
  _hipwright_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  _hipwright_write(_HIPWRIGHT_LANGUAGE_HOOK earlier_languages "${languages}")
  # Inside the first project(), CMake has already read both.
  if(NOT CMAKE_SYSTEM)
    _hipwright_write(_HIPWRIGHT_LANGUAGE_HOOK next_variable CMAKE_PROJECT_TOP_LEVEL_INCLUDES)
  elseif(NOT languages STREQUAL "")
    _hipwright_write(_HIPWRIGHT_LANGUAGE_HOOK next_variable CMAKE_SYSTEM_LOADED)
  endif()
  _hipwright_watch(CMAKE_SYSTEM_LOADED ${command})
  _hipwright_watch(CMAKE_PROJECT_TOP_LEVEL_INCLUDES ${command})
endfunction()

# For when the command should have acted by now, and has not.
function(_hipwright_check_language_hook)
  _hipwright_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(hook _HIPWRIGHT_LANGUAGE_HOOK)
  _hipwright_read(hook earlier_languages next_variable)
  _hipwright_get(was_called _HIPWRIGHT_WATCHED/${hook_next_variable} was_accessed)
  if(NOT languages STREQUAL hook_earlier_languages AND NOT hook_next_variable STREQUAL "" AND NOT was_called)
    _hipwright_report_changed_cmake(LanguageHook "reports reading a variable before it enables a language")
  endif()
endfunction()
