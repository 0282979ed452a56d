# The tables of what collect finds out. A setting or workaround declares what it needs, and finds it in its unit.

_hipwright_record_type(
  FACTS
  flags flag_*           # the names of the flag facts, and the pattern of each
  relevant definitions   # one pattern for all their flags, and one for the macros among them
  properties property_*  # the names of the property facts, and the property of each
  variables variables_*  # the declared variables, and all that are read for a list of configurations
)

# unit.<name> lists the flags that start with one of the prefixes and may reach the unit's sources, from wherever they
# come. unit.sources have the same field for their own flags. A prefix starts with a hyphen, and is a regular expression
# without parentheses.
function(_hipwright_flag_fact name)
  _hipwright_add_fields(UNIT ${name})
  _hipwright_add_fields(SOURCE_KIND ${name})
  _hipwright_add_fields(FLAGS ${name})
  _hipwright_append(_HIPWRIGHT_FACTS flags ${name})
  list(JOIN ARGN "|" pattern)
  _hipwright_write(_HIPWRIGHT_FACTS flag_${name} "${pattern}")
  _hipwright_get(relevant _HIPWRIGHT_FACTS relevant)
  list(TRANSFORM ARGN REPLACE "^-(.*)" "\\1" OUTPUT_VARIABLE tails)
  string(JOIN "|" relevant ${relevant} ${tails})
  _hipwright_write(_HIPWRIGHT_FACTS relevant "${relevant}")
  # The macros among them, for a quick look at COMPILE_DEFINITIONS.
  string(REGEX MATCHALL "[|]D[^_A-Z|]*[_A-Z0-9]+" macros "|${relevant}")
  string(REGEX REPLACE "[|]D[^_A-Z|]*" "|" macros "${macros}")
  string(REPLACE ";" "" macros "${macros}")
  _hipwright_write(_HIPWRIGHT_FACTS definitions "^-${macros}")
endfunction()

# unit.<name> is a property of the unit's targets. <LANG> in its name stands for the unit's language.
function(_hipwright_property_fact name property)
  _hipwright_add_fields(UNIT ${name})
  _hipwright_append(_HIPWRIGHT_FACTS properties ${name})
  _hipwright_write(_HIPWRIGHT_FACTS property_${name} "${property}")
endfunction()

# The fields of unit.directory with these names are the variables as they stood when the directory ended.
function(_hipwright_variable_facts)
  _hipwright_add_fields(DIRECTORY ${ARGN})
  _hipwright_append(_HIPWRIGHT_FACTS variables ${ARGN})
endfunction()
