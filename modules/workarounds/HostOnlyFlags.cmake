# A flag for the host's processor, such as -fcf-protection, also reaches the device pass, which rejects it.
_hipwright_include(plan/Facts plan/Workarounds plan/collect/GeneratorExpressions plan/decide/Actions)
_hipwright_include(toolchain/sdk/HostOnlyFlags)

_hipwright_workaround(host_only_flags directory unit)
_hipwright_property(_hipwright_flags GLOBAL PROPERTY _HIPWRIGHT_HOST_ONLY_FLAGS)
_hipwright_flag_fact(host_only_flags ${_hipwright_flags})

function(_hipwright_host_only_flags_for_directory directory)
  _hipwright_read(directory hip_compiler_id hip_flag_variables cxx_compiler_id cxx_flag_variables cxx_is_hipcc has_hip_device)
  if(directory_hip_compiler_id STREQUAL "Clang")
    foreach(variable IN LISTS directory_hip_flag_variables)
      _hipwright_mark_host_only_variable(${directory} ${variable})
    endforeach()
  endif()
  if(NOT directory_cxx_compiler_id STREQUAL "Clang" OR NOT (directory_cxx_is_hipcc OR directory_has_hip_device))
    return()
  endif()
  # Plain C++ sources share these, so they are edited only for a flag that cannot be contradicted.
  foreach(variable IN LISTS directory_cxx_flag_variables)
    _hipwright_get(text ${directory} ${variable})
    _hipwright_find_host_only_flags(flags "${text}")
    foreach(flag IN LISTS flags)
      _hipwright_host_only_negation(negation "${flag}")
      if(negation STREQUAL "")
        _hipwright_mark_host_only_variable(${directory} ${variable})
        _hipwright_act(
          ${directory}
          notice
          "The device pass rejects ${flag}, so ${variable} gets -Xarch_host before its flags for the host. "
          "To plain C++ sources they mean the same."
        )
        break()
      endif()
    endforeach()
  endforeach()
endfunction()

function(_hipwright_mark_host_only_variable directory variable)
  _hipwright_get(flags ${directory} ${variable})
  _hipwright_keep_from_device(marked "${flags}" " ")
  if(NOT marked STREQUAL flags)
    _hipwright_act(${directory} variable ${variable} "${marked}" REASON "${variable} has flags for the host")
  endif()
endfunction()

function(_hipwright_host_only_flags_for_unit unit)
  _hipwright_read(unit host_only_flags options variable_flags target_flags sources language)
  if(unit_host_only_flags STREQUAL "")
    return()
  endif()
  _hipwright_mark_host_only_options(${unit} "${unit_options}")
  foreach(source IN LISTS unit_sources)
    _hipwright_read(source flags)
    _hipwright_find_host_only_flags(flags "${source_flags}")
    if(flags)
      list(JOIN flags " " flags)
      _hipwright_act(${unit} edit_source_flags _hipwright_keep_from_device SOURCES ${source} REASON "a source's ${flags} is for the host")
    endif()
  endforeach()

  # What is left is in a string that plain C++ sources share, and can only be contradicted.
  string(REGEX MATCHALL "SHELL:[^;]*" shell_options "${unit_options}")
  _hipwright_find_host_only_flags(flags "${unit_target_flags} ${unit_variable_flags} ${shell_options}")
  foreach(flag IN LISTS flags)
    _hipwright_host_only_negation(negation "${flag}")
    if(negation STREQUAL "none")
      continue()
    elseif(negation)
      _hipwright_act(${unit} compile --start-no-unused-arguments -Xarch_device ${negation} --end-no-unused-arguments REASON "${flag} is for the host")
    else()
      _hipwright_act(
        ${unit}
        warning
        "<TARGETS> compiles HIP with ${flag}, which the device pass rejects and no flag switches off."
        ADVICE
          "Take it out of CMAKE_${unit_language}_FLAGS or COMPILE_FLAGS, and add it as an option, which Hipwright keeps from the device:\n  add_compile_options(${flag})"
      )
    endif()
  endforeach()
endfunction()

# CMake keeps only the first of equal options. So a marked copy in front removes the plain one, even from a
# linked library, and nothing of the user's is edited. The spaces keep each -Xarch_host distinct.
function(_hipwright_mark_host_only_options unit options)
  _hipwright_find_host_only_flags(flags "${options}")
  set(marker "SHELL:-Xarch_host")
  # Each goes in front of those before it.
  list(REVERSE flags)
  foreach(flag IN LISTS flags)
    _hipwright_holds_item(is_present "${flag}" "${options}")
    string(APPEND marker " ")
    if(NOT is_present STREQUAL "0")
      _hipwright_act(${unit} lead_options "${marker}" "${flag}" IF "${is_present}" REASON "${flag} is for the host")
    endif()
  endforeach()
endfunction()
