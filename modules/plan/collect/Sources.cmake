# A source record stands for all the files that agree in what matters, whatever their names and targets. It has:
#   language          theirs; "?" if it cannot be known, and ".cu" for a .cu file that nothing compiles
#   flags             their own relevant flags and options
#   requests          their own settings, as <keyword>=<value>=<origin>, the strongest last
#   uses_openmp       whether their text does; read only in a target that has OpenMP
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Flags.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SourcePaths.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../Settings.cmake")

_hipwright_get(_hipwright_settings _HIPWRIGHT_SETTINGS keywords)
list(TRANSFORM _hipwright_settings PREPEND HIPWRIGHT_)
_hipwright_write(
  _HIPWRIGHT_SOURCE_PROPERTIES
  host "COMPILE_FLAGS;COMPILE_OPTIONS;COMPILE_DEFINITIONS"
  device "COMPILE_FLAGS;COMPILE_OPTIONS;COMPILE_DEFINITIONS;${_hipwright_settings}"
)

# Gives the source record of each of a target's files. `where` is empty for the current directory.
function(
  _hipwright_collect_sources
  out
  target
  where
  paths
  lookups
  device_languages
  has_openmp
)
  set(sources "")
  foreach(path lookup IN ZIP_LISTS paths lookups)
    # A file's properties are the same for all of its directory's targets.
    get_property(_hipwright_source GLOBAL PROPERTY "_HIPWRIGHT_FILE_${where}|${lookup}")
    if(NOT _hipwright_source)
      _hipwright_collect_file(_hipwright_source "${lookup}" "${where}" "${device_languages}")
      set_property(GLOBAL PROPERTY "_HIPWRIGHT_FILE_${where}|${lookup}" ${_hipwright_source})
    endif()
    get_property(_hipwright_requests GLOBAL PROPERTY "_HIPWRIGHT_TARGET_${target}.requests_${path}")
    if(_hipwright_requests)
      _hipwright_add_requests(_hipwright_source ${_hipwright_source} "${_hipwright_requests}")
    endif()
    if(has_openmp)
      _hipwright_find_openmp(_hipwright_source ${_hipwright_source} "${path}")
    endif()
    list(APPEND sources ${_hipwright_source})
  endforeach()
  set(${out} "${sources}" PARENT_SCOPE)
endfunction()

# Most files have nothing of their own but a language, which takes few commands to see.
function(_hipwright_collect_file out name where device_languages)
  if(name MATCHES "^_HIPWRIGHT_SOURCE_")
    set(${out} "${name}" PARENT_SCOPE)
    return()
  endif()
  # Unlike get_source_file_property(), this also knows a file that only an expression or a library lists.
  get_property(_hipwright_language SOURCE "${name}" ${where} PROPERTY LANGUAGE)
  set(kind host)
  if("${_hipwright_language}" IN_LIST device_languages)
    set(kind device)
  endif()
  get_property(_hipwright_properties GLOBAL PROPERTY _HIPWRIGHT_SOURCE_PROPERTIES.${kind})
  foreach(property IN LISTS _hipwright_properties)
    get_property(_hipwright_its_${property} SOURCE "${name}" ${where} PROPERTY ${property})
  endforeach()
  list(JOIN _hipwright_properties "@@_hipwright_its_" template)
  string(CONFIGURE "@_hipwright_its_${template}@" particulars @ONLY)
  get_property(_hipwright_source GLOBAL PROPERTY "_HIPWRIGHT_PLAIN_SOURCE_${_hipwright_language}")
  if(NOT particulars STREQUAL "" OR "${_hipwright_language}|${name}" MATCHES "^[|].*\\.cu$")
    _hipwright_collect_source(_hipwright_source "${name}" "${where}" "${_hipwright_language}")
  elseif(NOT _hipwright_source)
    _hipwright_source_record(_hipwright_source "${_hipwright_language}" "" "" FALSE)
    set_property(GLOBAL PROPERTY "_HIPWRIGHT_PLAIN_SOURCE_${_hipwright_language}" ${_hipwright_source})
  endif()
  set(${out} "${_hipwright_source}" PARENT_SCOPE)
endfunction()

function(_hipwright_collect_source out name where language)
  get_property(_hipwright_flags SOURCE "${name}" ${where} PROPERTY COMPILE_FLAGS)
  get_property(_hipwright_options SOURCE "${name}" ${where} PROPERTY COMPILE_OPTIONS)
  get_property(_hipwright_definitions SOURCE "${name}" ${where} PROPERTY COMPILE_DEFINITIONS)
  separate_arguments(flags NATIVE_COMMAND "${_hipwright_flags}")
  _hipwright_relevant_flags(flags "${flags};${_hipwright_options}" "${_hipwright_definitions}")
  if(language STREQUAL "" AND name MATCHES "\\.cu$")
    get_source_file_property(is_header "${name}" ${where} HEADER_FILE_ONLY)
    if(NOT is_header)
      set(language .cu)
    endif()
  endif()
  set(settings "")
  get_property(_hipwright_keywords GLOBAL PROPERTY _HIPWRIGHT_SETTINGS.keywords)
  foreach(keyword IN LISTS _hipwright_keywords)
    get_property(_hipwright_value SOURCE "${name}" ${where} PROPERTY HIPWRIGHT_${keyword})
    if(NOT "${_hipwright_value}" STREQUAL "")
      _hipwright_source_request(request ${keyword} "${_hipwright_value}" "${name}")
      list(APPEND settings "${request}")
    endif()
  endforeach()

  _hipwright_source_record(source "${language}" "${flags}" "${settings}" FALSE)
  set(${out} "${source}" PARENT_SCOPE)
endfunction()

function(_hipwright_find_openmp out source path)
  _hipwright_read(source language flags requests)
  set(lines "")
  if(source_language STREQUAL "HIP" AND EXISTS "${path}")
    file(STRINGS "${path}" lines REGEX "[Pp]ragma[ \t(\"]+omp|_OPENMP|<omp\\.h>" LIMIT_COUNT 1)
  endif()
  if(NOT lines STREQUAL "")
    _hipwright_source_record(source "${source_language}" "${source_flags}" "${source_requests}" TRUE)
  endif()
  set(${out} "${source}" PARENT_SCOPE)
endfunction()

function(_hipwright_source_request out keyword text name)
  _hipwright_parse_setting(value ${keyword} "${text}" "the property HIPWRIGHT_${keyword} of ${name}")
  set(${out} "${keyword}=${value}=the source property HIPWRIGHT_${keyword}" PARENT_SCOPE)
endfunction()

function(_hipwright_add_requests out source requests)
  get_property(_hipwright_result GLOBAL PROPERTY "${source}.with ${requests}")
  if(NOT _hipwright_result)
    _hipwright_read(source language flags requests)
    list(APPEND source_requests ${requests})
    _hipwright_source_record(_hipwright_result "${source_language}" "${source_flags}" "${source_requests}" FALSE)
    set_property(GLOBAL PROPERTY "${source}.with ${requests}" ${_hipwright_result})
  endif()
  set(${out} "${_hipwright_result}" PARENT_SCOPE)
endfunction()

function(
  _hipwright_source_record
  out
  language
  flags
  requests
  uses_openmp
)
  string(MD5 hash "${language}|${flags}|${requests}|${uses_openmp}")
  set(source _HIPWRIGHT_SOURCE_${hash})
  get_property(exists GLOBAL PROPERTY ${source}.language SET)
  if(NOT exists)
    _hipwright_write(${source} language "${language}" flags "${flags}" requests "${requests}" uses_openmp ${uses_openmp})
  endif()
  set(${out} "${source}" PARENT_SCOPE)
endfunction()

# hipwright_configure(SOURCES) stores each name as its path in the source directory, then in the binary directory.
function(_hipwright_match_configured_sources target configured paths)
  foreach(entry IN LISTS configured)
    get_target_property(call ${target} _HIPWRIGHT_CONFIGURED_${entry})
    list(POP_FRONT call _hipwright_path _hipwright_generated)
    set(path "${_hipwright_path}")
    if(NOT path IN_LIST paths)
      set(path "${_hipwright_generated}")
    endif()
    if(NOT path IN_LIST paths)
      _hipwright_existing_path(path "${_hipwright_path}" / /)
    endif()
    if(NOT path IN_LIST paths)
      _hipwright_append(_HIPWRIGHT_TARGET_${target} missing_sources "${_hipwright_path}")
    else()
      set_property(GLOBAL APPEND PROPERTY "_HIPWRIGHT_TARGET_${target}.requests_${path}" ${call})
    endif()
  endforeach()
endfunction()
