# The table of settings. A setting is one module in settings/, which declares itself and defines:
#   _hipwright_parse_<keyword>(out text origin)  checks a value and gives its plain form
#   _hipwright_<keyword>_flags(out value)        gives its compile flags; may narrow `flags_condition`, with a `flags_excuse`
#   _hipwright_<keyword>_effects(value)          optional: does what compile flags cannot
# The last two see the variables that Group.cmake describes.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Support.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Words.cmake")

#[=[.md:
Each setting is a keyword of `hipwright_configure()`, and also the variable and the target property
`HIPWRIGHT_<keyword>`. The variable initialises the property when a target is created, and an empty one counts as
unset. Values may be in any letter case, and divided by `;`, `,` or spaces. They cannot be generator expressions:
link one of the [targets](#targets) under a condition instead.

Settings change device code only. Apart from relocatable device code, none reaches what a library exports.
The defaults apply under `hipwright_enable_hip()` or injection, and elsewhere to the targets that have a setting.
#]=]

# TARGETS offers each of the values after the prefix as hipwright::<prefix>_<value>.
# Linking two of them is an error, unless the setting is ADDITIVE.
function(_hipwright_setting keyword)
  cmake_parse_arguments(PARSE_ARGV 1 arg "PER_SOURCE;ADDITIVE" DEFAULT TARGETS)
  list(POP_FRONT arg_TARGETS arg_PREFIX)
  set_property(GLOBAL APPEND PROPERTY _HIPWRIGHT_KEYWORDS ${keyword})
  foreach(
    field
    DEFAULT
    PER_SOURCE
    ADDITIVE
    PREFIX
    TARGETS
  )
    set_property(GLOBAL PROPERTY _HIPWRIGHT_${keyword}_${field} "${arg_${field}}")
  endforeach()
endfunction()

function(_hipwright_parse_setting out keyword text origin)
  string(TOLOWER ${keyword} name)
  cmake_language(CALL _hipwright_parse_${name} value "${text}" "${origin}")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Reports a bad variable before the slow work of enabling a language.
function(_hipwright_check_setting_variables)
  get_property(keywords GLOBAL PROPERTY _HIPWRIGHT_KEYWORDS)
  foreach(keyword IN LISTS keywords)
    if(NOT "${HIPWRIGHT_${keyword}}" STREQUAL "")
      _hipwright_parse_setting(value ${keyword} "${HIPWRIGHT_${keyword}}" HIPWRIGHT_${keyword})
    endif()
  endforeach()
endfunction()

# A setting may depend on those before it.
foreach(
  module
  Architectures
  Math
  DeviceDebug
  WavefrontSize
  Compress
  RelocatableDeviceCode
  SuppressWarnings
)
  include("${CMAKE_CURRENT_LIST_DIR}/../settings/${module}.cmake")
endforeach()
