_hipwright_include(plan/Facts plan/Settings plan/decide/Actions settings/detail/BuildFor)
_hipwright_include(settings/detail/InjectedArchitectures toolchain/architectures/Architectures)
_hipwright_include(toolchain/architectures/Check)

#[=[.md:
## ARCHITECTURES

The GPUs to build for: by default, those present. [Architectures](architectures.md) lists the values.
As a variable, set before `hipwright_enable_hip()`, it is the whole build's list.
A target's own list needs the HIP language.
#]=]
_hipwright_setting(ARCHITECTURES)
_hipwright_variable_facts(_HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN)
_hipwright_on(decide_group _hipwright_decide_link_architectures)

# Only the compiler can tell a good name from a bad one, so that check waits for a unit.
function(_hipwright_parse_architectures out text origin)
  _hipwright_split_values(values "${text}" "${origin}")
  list(JOIN values " " value)
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Leaves in unit.architectures all that the unit is built for.
function(_hipwright_decide_architectures unit choice value)
  _hipwright_read(unit backend directory sdk)
  _hipwright_read(unit_directory is_foreign _HIPWRIGHT_SDK _HIPWRIGHT_BUILD_ARCHITECTURES)
  _hipwright_write(_HIPWRIGHT_SETTING/ARCHITECTURES is_used TRUE)
  if(unit_backend STREQUAL "nvcc")
    _hipwright_write(${choice} reason "")
    return()
  elseif(NOT value STREQUAL "")
    _hipwright_decide_own_architectures(${unit} ${choice} "${value}")
  elseif(unit_directory_is_foreign AND NOT unit_directory__HIPWRIGHT_SDK STREQUAL "")
    _hipwright_decide_injected_architectures(${unit} ${choice})
  elseif(NOT unit_directory__HIPWRIGHT_BUILD_ARCHITECTURES STREQUAL "")
    _hipwright_decide_build_architectures(${unit} ${choice})
  else()
    _hipwright_write(${choice} origin "the project")
  endif()
  _hipwright_read(unit architectures variable_flags)
  _hipwright_read(choice origin)
  _hipwright_write(${choice} reason "ARCHITECTURES: ${unit_architectures} (from ${choice_origin})")
  _hipwright_architecture_flags(flags ${unit_sdk} ${unit_architectures})
  if(NOT unit_variable_flags MATCHES "-mcode-object-version=")
    _hipwright_act(${choice} compile ${flags})
    _hipwright_act(${choice} link ${flags})
  endif()
endfunction()

function(_hipwright_decide_own_architectures unit choice value)
  _hipwright_read(unit language sdk names architectures)
  _hipwright_read(choice origin)
  if(unit_language STREQUAL "CXX")
    _hipwright_act(
      ${choice}
      error
      "<TARGETS> asks for the architectures '${value}' (from ${choice_origin}), but is compiled by the C++ compiler, "
      "where the whole build has one list."
      ADVICE "Use the HIP language, or set HIPWRIGHT_ARCHITECTURES before hipwright_enable_hip() and give the target none."
    )
    return()
  endif()
  _hipwright_require_architectures(own ${unit_sdk} "${value}" "ARCHITECTURES of ${unit_names}" ${unit_architectures})
  _hipwright_read(own names)
  _hipwright_build_for(${unit} ${choice} "${own_names}")
  _hipwright_note_flag_architectures(${unit} ${choice})
endfunction()

function(_hipwright_decide_build_architectures unit choice)
  _hipwright_read(unit mode directory hip_architectures)
  _hipwright_get(wanted ${unit_directory} _HIPWRIGHT_BUILD_ARCHITECTURES)
  _hipwright_get(origin ${unit_directory} _HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN)
  _hipwright_check_architecture_overrides(${unit} ${choice} "${wanted}")
  set(own "")
  if(unit_mode STREQUAL "hip_language")
    set(own "${unit_hip_architectures}")
  elseif(unit_mode STREQUAL "clang")
    _hipwright_architectures_in_flags(own ${unit})
  endif()
  if(NOT own STREQUAL "" AND NOT own STREQUAL wanted)
    set(wanted "${own}")
    set(origin "the project")
    if(unit_mode STREQUAL "clang")
      _hipwright_print_architectures(${choice} "${own}" "its flags")
    endif()
  endif()
  _hipwright_write(${choice} origin "${origin}")
  _hipwright_build_for(${unit} ${choice} "${wanted}")
  _hipwright_note_flag_architectures(${unit} ${choice})
endfunction()

# clang builds what the flags name as well.
function(_hipwright_note_flag_architectures unit choice)
  _hipwright_read(unit architectures flag_architectures)
  list(REMOVE_ITEM unit_flag_architectures ${unit_architectures} "")
  if(NOT unit_flag_architectures STREQUAL "")
    list(JOIN unit_flag_architectures " " names)
    _hipwright_act(${choice} notice "--offload-arch in the flags of <TARGETS> adds ${names} to the architectures.")
    list(FILTER unit_architectures INCLUDE REGEX "^(gfx|amdgcn)")
    list(APPEND unit_architectures ${unit_flag_architectures})
    _hipwright_write(${unit} architectures "${unit_architectures}")
  endif()
endfunction()

# A target may narrow the build's list. Anything else that the project set later defeats the user's request.
function(_hipwright_check_architecture_overrides unit choice wanted)
  _hipwright_read(unit mode directory hip_architectures)
  _hipwright_get(origin ${unit_directory} _HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN)
  list(JOIN wanted " " settled)
  set(advice "Remove that line, or give a target its own list with hipwright_configure(<target> ARCHITECTURES ...).")
  foreach(variable IN ITEMS CMAKE_HIP_ARCHITECTURES GPU_TARGETS AMDGPU_TARGETS)
    _hipwright_get(value ${unit_directory} latest_${variable})
    if(NOT value STREQUAL wanted)
      list(JOIN value " " value)
      _hipwright_act(
        ${choice}
        warning
        "The project sets ${variable} to '${value}' in the directory of <TARGETS>, after the build's architectures "
        "were settled as '${settled}' (from ${origin})."
        ADVICE "${advice}"
      )
      return()
    endif()
  endforeach()
  set(added "${unit_hip_architectures}")
  list(REMOVE_ITEM added ${wanted})
  if(unit_mode STREQUAL "hip_language" AND NOT added STREQUAL "")
    list(JOIN unit_hip_architectures " " value)
    _hipwright_act(
      ${choice}
      warning
      "The project sets the architectures of <TARGETS> to '${value}', and the build's are '${settled}' (from ${origin})."
      ADVICE "${advice}"
    )
  endif()
endfunction()
