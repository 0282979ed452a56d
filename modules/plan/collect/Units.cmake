# A unit is the device code that a group's targets compile in one mode. Besides the declared facts (Facts.cmake), it has
# the value of each setting once that is decided, and the fields of any subject:
#   group, directory, targets, type   as in its group; `names` is a phrase for the targets, and `target` the first
#   mode, language, condition         its compile mode, and what holds for the sources that are compiled in that mode
#   sources                           its kinds of source
#   scopes                            those same kinds if the targets as a whole cannot take flags, and else empty
#   computed_source                   a source whose name only the generator knows, if there is one
_hipwright_include(plan/Conditions plan/Facts plan/Records plan/Settings plan/collect/CompileModes)
_hipwright_include(plan/collect/Directories plan/collect/Flags plan/collect/GeneratorExpressions)
_hipwright_include(plan/collect/OptimisationLevel toolchain/Launcher)

_hipwright_subject_type(
  UNIT
  usage sdk backend                    # the last is clang or nvcc, or host for a unit of host code
  variable_flags target_flags options  # the flag variables, COMPILE_FLAGS, and the options with the libraries'
  flag_architectures                   # the architectures that its flags name
  architectures                        # those that it would be built for; ARCHITECTURES replaces them
  uses_lto precompiled_headers
  can_launch                           # whether clang compiles it behind the launcher
  added_macros                         # the -D flags that an earlier workaround gives it
  choices launcher_jobs forced_headers
)
# A source record as one language sees it, with the facts of its own flags.
_hipwright_record_type(SOURCE_KIND record flags requests uses_openmp)
_hipwright_add_fields(SOURCE_KIND architectures)
# The flags of a language that compiles no device code.
_hipwright_record_type(FLAGS variable_flags target_flags options sources)

_hipwright_add_fields(GROUP host_units)
_hipwright_property_fact(hip_architectures HIP_ARCHITECTURES)
_hipwright_variable_facts(_HIPWRIGHT_BUILD_ARCHITECTURES)

# Adds to a group's record: names, target, source_languages, units, host_units and management. The last is "full", or
# "links" if only a link that cannot be followed may bring a setting, or "none": loading the package changes nothing.
function(_hipwright_collect_units group)
  _hipwright_read(group targets directory sources)
  _hipwright_name_targets(names "${group_targets}")
  list(GET group_targets 0 target)
  set(languages "")
  foreach(source IN LISTS group_sources)
    _hipwright_read(source language)
    list(APPEND languages "${source_language}")
  endforeach()
  if("CXX" IN_LIST languages)
    _hipwright_write(_HIPWRIGHT_BUILD has_cxx_sources TRUE)
  endif()
  _hipwright_management(management ${group})
  _hipwright_write(${group} names "${names}" target ${target} source_languages "${languages}" management ${management})
  if(management STREQUAL "none")
    return()
  endif()
  _hipwright_read(group_directory modes)
  foreach(mode IN LISTS group_directory_modes)
    _hipwright_collect_unit(unit ${group} ${mode})
    _hipwright_append(${group} units ${unit})
  endforeach()
  _hipwright_has_host_setting(has_host_setting ${group})
  if(has_host_setting)
    foreach(language IN ITEMS C CXX)
      _hipwright_collect_host_unit(unit ${group} ${language})
      _hipwright_append(${group} host_units ${unit})
    endforeach()
  endif()
endfunction()

# Writes the fields that a unit takes from its group.
function(_hipwright_write_group_fields unit group)
  _hipwright_read(group directory usage type targets target names)
  _hipwright_write(
    ${unit}
    group ${group}
    directory ${group_directory}
    usage ${group_usage}
    type ${group_type}
    targets "${group_targets}"
    target ${group_target}
    names "${group_names}"
  )
endfunction()

# Tells whether a setting that reaches host code may be asked for. Its variable holds only for the targets that use HIP.
function(_hipwright_has_host_setting out group)
  set(${out} FALSE PARENT_SCOPE)
  _hipwright_read(group directory usage sources units selection _HIPWRIGHT_REQUESTS)
  _hipwright_read(group_usage libraries has_unknown_link)
  set(requests ";${group__HIPWRIGHT_REQUESTS}")
  foreach(source IN LISTS group_sources)
    _hipwright_read(source requests)
    string(APPEND requests ";${source_requests}")
  endforeach()
  string(REGEX MATCH "(hip|hipwright)::(host|device|cuda)" uses_hip "${group_usage_libraries}")
  _hipwright_get(keywords _HIPWRIGHT_SETTINGS host_keywords)
  foreach(keyword IN LISTS keywords)
    _hipwright_get(prefix _HIPWRIGHT_SETTING/${keyword} prefix)
    _hipwright_get(value ${group} HIPWRIGHT_${keyword})
    _hipwright_get(variable ${group_directory} HIPWRIGHT_${keyword})
    if(value STREQUAL variable AND NOT group_units AND NOT uses_hip AND NOT group_selection STREQUAL "named")
      set(value "")
    endif()
    if(
      NOT value STREQUAL ""
      OR "${requests};${group_usage_libraries}" MATCHES ";(${keyword}=|hipwright::${prefix}_)"
      OR (group_usage_has_unknown_link AND group_units)
    )
      set(${out} TRUE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Gives a unit for a language's sources, unless it has none or all are device code. It has the fields of a subject alone.
function(_hipwright_collect_host_unit out group language)
  set(${out} "" PARENT_SCOPE)
  _hipwright_read(group directory units source_languages computed_sources is_copied)
  _hipwright_get(compiler_id ${group_directory} CMAKE_${language}_COMPILER_ID)
  if(compiler_id STREQUAL "" OR (NOT language IN_LIST group_source_languages AND group_computed_sources STREQUAL ""))
    return()
  endif()
  set(condition "$<COMPILE_LANGUAGE:${language}>")
  foreach(unit IN LISTS group_units)
    _hipwright_read(unit condition scopes)
    if(unit_condition STREQUAL condition AND (unit_scopes STREQUAL "" OR group_is_copied))
      return()
    endif()
  endforeach()

  _hipwright_record(unit UNIT)
  _hipwright_write_flags(${unit} ${group} ${language})
  if(group_is_copied)
    _hipwright_read(unit sources)
    if(unit_sources STREQUAL "")
      return()
    endif()
    _hipwright_write(${unit} scopes "${unit_sources}")
  endif()
  _hipwright_write_group_fields(${unit} ${group})
  _hipwright_write(
    ${unit}
    language ${language}
    backend host
    condition "${condition}"
  )
  set(${out} "${unit}" PARENT_SCOPE)
endfunction()

function(_hipwright_management out group)
  _hipwright_read(group directory usage sources _HIPWRIGHT_REQUESTS)
  _hipwright_read(group_directory manages_targets)
  _hipwright_read(group_usage libraries has_unknown_link)
  set(requests "${group__HIPWRIGHT_REQUESTS}")
  _hipwright_get(keywords _HIPWRIGHT_SETTINGS keywords)
  foreach(keyword IN LISTS keywords)
    _hipwright_get(value ${group} HIPWRIGHT_${keyword})
    string(APPEND requests "${value}")
  endforeach()
  foreach(source IN LISTS group_sources)
    _hipwright_read(source requests)
    string(APPEND requests "${source_requests}")
  endforeach()
  _hipwright_read(group missing_sources)
  list(FILTER group_usage_libraries INCLUDE REGEX "^hipwright::(math|debug|suppress)_")
  if(group_directory_manages_targets OR NOT "${requests}${group_missing_sources}${group_usage_libraries}" STREQUAL "")
    set(${out} full PARENT_SCOPE)
  elseif(group_usage_has_unknown_link)
    set(${out} links PARENT_SCOPE)
  else()
    set(${out} none PARENT_SCOPE)
  endif()
endfunction()

# Gives nothing if the group compiles no device code in that mode.
function(_hipwright_collect_unit out group mode_name)
  set(${out} "" PARENT_SCOPE)
  set(mode _HIPWRIGHT_MODE/${mode_name})
  _hipwright_read(mode language needs_flag)
  _hipwright_read(group directory usage source_languages computed_sources is_copied)
  if(NOT mode_language STREQUAL "CXX")
    list(FILTER group_computed_sources EXCLUDE REGEX "\\.(c|cc|cpp|cxx)$")
  endif()
  if(NOT ";${group_source_languages};" MATCHES ";(${mode_language}|[?]);" AND group_computed_sources STREQUAL "")
    return()
  endif()

  _hipwright_record(unit UNIT)
  _hipwright_write_flags(${unit} ${group} ${mode_language})
  _hipwright_read(unit sources)
  set(condition "$<COMPILE_LANGUAGE:${mode_language}>")
  set(scopes "")
  if(mode_needs_flag)
    _hipwright_find_hip_flag(is_hip hip_sources ${unit} ${group_usage})
    if(NOT is_hip STREQUAL "0")
      _hipwright_all(condition "${condition}" "${is_hip}")
    elseif(hip_sources STREQUAL "")
      return()
    else()
      set(unit_sources "${hip_sources}")
      set(scopes "${hip_sources}")
      set(group_computed_sources "")
    endif()
  endif()
  if(group_is_copied)
    set(scopes "${unit_sources}")
  endif()

  _hipwright_get(compiler_id ${group_directory} CMAKE_${mode_language}_COMPILER_ID)
  set(backend clang)
  if(compiler_id STREQUAL "NVIDIA")
    set(backend nvcc)
  endif()
  _hipwright_get(sdk ${group_directory} sdk_${mode_language})
  string(REGEX MATCH "^[^;]+" computed_source "${group_computed_sources};")
  _hipwright_write_group_fields(${unit} ${group})
  _hipwright_write(
    ${unit}
    mode ${mode_name}
    language ${mode_language}
    backend ${backend}
    sdk ${sdk}
    condition "${condition}"
    sources "${unit_sources}"
    scopes "${scopes}"
    computed_source "${computed_source}"
  )
  # A target that may turn out to have no setting is left without the launcher.
  _hipwright_read(group management)
  _hipwright_get(obstacle _HIPWRIGHT_LAUNCHER obstacle)
  if(backend STREQUAL "clang" AND obstacle STREQUAL "" AND group_management STREQUAL "full")
    _hipwright_write(${unit} can_launch TRUE)
  endif()
  _hipwright_write_levels(${unit})
  _hipwright_write_property_facts(${unit} ${group} ${mode_language})
  _hipwright_write_architectures(${unit})
  _hipwright_write_host_facts(${unit} ${group} ${mode_language})
  if(
    NOT mode_language STREQUAL "CXX"
    AND NOT mode_name STREQUAL "cuda"
    AND (mode_language IN_LIST group_source_languages OR NOT computed_source STREQUAL "")
  )
    _hipwright_write(${group} has_hip_objects TRUE)
    _hipwright_write(_HIPWRIGHT_BUILD has_hip_objects TRUE)
  endif()
  set(${out} "${unit}" PARENT_SCOPE)
endfunction()

# Leaves of a group's flags what may reach one of its languages.
function(_hipwright_flags_for_language out text directory language)
  if(text MATCHES "[<>]")
    _hipwright_read(directory configuration)
    _hipwright_get(compiler_id ${directory} CMAKE_${language}_COMPILER_ID)
    _hipwright_evaluate(text "${text}" ${language} "${compiler_id}" "${directory_configuration}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Writes variable_flags, target_flags, options, sources and the flag facts, for one language of a group.
function(_hipwright_write_flags record group language)
  _hipwright_read(group directory usage flags options sources)
  _hipwright_read(group_directory configurations definitions)
  _hipwright_read(group_usage options)
  _hipwright_flag_variables(variables ${group_directory} ${language} ${group_directory_configurations})
  _hipwright_flags_for_language(options "${group_options}${group_usage_options}" ${group_directory} ${language})
  set(all_flags "${variables} ${group_flags} ${options} ${group_directory_definitions}")

  set(kinds "")
  foreach(source IN LISTS group_sources)
    _hipwright_read(source language flags requests uses_openmp)
    if(source_language STREQUAL language OR source_language STREQUAL "?")
      _hipwright_record(kind SOURCE_KIND)
      _hipwright_flags_for_language(flags "${source_flags}" ${group_directory} ${language})
      _hipwright_write(${kind} record ${source} flags "${flags}" requests "${source_requests}" uses_openmp ${source_uses_openmp})
      if(NOT flags STREQUAL "")
        _hipwright_write_flag_facts(${kind} "${flags}")
        string(APPEND all_flags " ${flags}")
      endif()
      list(APPEND kinds ${kind})
    endif()
  endforeach()
  _hipwright_write(${record} variable_flags "${variables}" target_flags "${group_flags}" options "${options}" sources "${kinds}")
  _hipwright_write_flag_facts(${record} "${all_flags}")
endfunction()

# Gives the condition under which all of a unit's sources are compiled with -x hip, and those that are by their own flags.
function(_hipwright_find_hip_flag condition_out sources_out unit usage)
  _hipwright_read(unit variable_flags target_flags options sources)
  _hipwright_holds_item(by_option -xhip "${unit_options}")
  _hipwright_get(by_library ${usage} condition_hip::device)
  if(
    " ${unit_variable_flags};${unit_target_flags}" MATCHES "[; ]-x[; ]?hip"
    OR unit_options MATCHES "SHELL:([^;]* )?-xhip"
  )
    set(by_option 1)
  endif()
  _hipwright_any(condition "${by_option}" "${by_library}")
  set(flagged "")
  foreach(source IN LISTS unit_sources)
    _hipwright_read(source hip_flags)
    if(NOT source_hip_flags STREQUAL "")
      list(APPEND flagged ${source})
    endif()
  endforeach()
  set(${condition_out} "${condition}" PARENT_SCOPE)
  set(${sources_out} "${flagged}" PARENT_SCOPE)
endfunction()

function(_hipwright_write_property_facts unit group language)
  _hipwright_get(facts _HIPWRIGHT_FACTS properties)
  foreach(fact IN LISTS facts)
    _hipwright_get(property _HIPWRIGHT_FACTS property_${fact})
    string(REPLACE "<LANG>" ${language} property "${property}")
    _hipwright_get(value ${group} ${property})
    _hipwright_write(${unit} ${fact} "${value}")
  endforeach()
endfunction()

function(_hipwright_write_architectures unit)
  _hipwright_read(unit mode directory architecture_flags hip_architectures)
  _hipwright_read(unit_directory GPU_TARGETS _HIPWRIGHT_BUILD_ARCHITECTURES)
  list(FILTER unit_architecture_flags EXCLUDE REGEX "^--no-")
  string(REGEX REPLACE "--[a-z-]+=" "" named "${unit_architecture_flags}")
  string(REPLACE "," ";" named "${named}")
  list(REMOVE_DUPLICATES named)
  if(unit_mode STREQUAL "hip_language")
    set(architectures "${unit_hip_architectures}")
  elseif(unit_mode STREQUAL "clang" AND NOT named STREQUAL "")
    set(architectures "${named}")
  else()
    set(architectures "${unit_directory_GPU_TARGETS}")
  endif()
  if(architectures STREQUAL "")
    set(architectures "${unit_directory__HIPWRIGHT_BUILD_ARCHITECTURES}")
  endif()
  _hipwright_write(${unit} flag_architectures "${named}" architectures "${architectures}")
endfunction()

function(_hipwright_write_host_facts unit group language)
  _hipwright_read(group usage PRECOMPILE_HEADERS PRECOMPILE_HEADERS_REUSE_FROM DISABLE_PRECOMPILE_HEADERS)
  _hipwright_read(group_usage headers)
  _hipwright_uses_lto(uses_lto ${unit} ${group} ${language})

  set(headers "${group_PRECOMPILE_HEADERS}")
  if(TARGET "${group_PRECOMPILE_HEADERS_REUSE_FROM}")
    _hipwright_property(headers TARGET ${group_PRECOMPILE_HEADERS_REUSE_FROM} PROPERTY PRECOMPILE_HEADERS)
  endif()
  list(APPEND headers ${group_usage_headers})
  if(group_DISABLE_PRECOMPILE_HEADERS OR NOT language STREQUAL "CXX")
    set(headers "")
  endif()
  _hipwright_write(${unit} uses_lto ${uses_lto} precompiled_headers "${headers}")
endfunction()

# Tells whether a language may be compiled with link-time optimisation. `flags` has its flag facts.
function(_hipwright_uses_lto out flags group language)
  _hipwright_read(flags lto_flags)
  _hipwright_requests_ipo(uses_lto ${group})
  # CMake does not apply the property to the HIP language.
  if(language STREQUAL "HIP")
    set(uses_lto FALSE)
  endif()
  if(flags_lto_flags MATCHES "-flto")
    set(uses_lto TRUE)
  endif()
  set(${out} "${uses_lto}" PARENT_SCOPE)
endfunction()

function(_hipwright_requests_ipo out group)
  _hipwright_read(group directory)
  _hipwright_read(group_directory configurations)
  string(TOUPPER "${group_directory_configurations}" suffixes)
  list(TRANSFORM suffixes PREPEND _)
  set(${out} FALSE PARENT_SCOPE)
  foreach(suffix IN LISTS suffixes ITEMS "")
    _hipwright_get(requested ${group} INTERPROCEDURAL_OPTIMIZATION${suffix})
    if(requested)
      set(${out} TRUE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Tells whether a unit has relocatable device code, by the setting or by the user's own flag.
function(_hipwright_is_relocatable out unit)
  _hipwright_read(unit RELOCATABLE_DEVICE_CODE relocatable_flags)
  set(${out} FALSE PARENT_SCOPE)
  if(unit_RELOCATABLE_DEVICE_CODE OR NOT unit_relocatable_flags STREQUAL "")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
