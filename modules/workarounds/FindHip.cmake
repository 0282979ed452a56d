# FindHIP's hip_add_library() and hip_add_executable() run hipcc in custom commands, which no property of a target
# reaches. Told no GPU, hipcc builds for those of the machine, or else for gfx906.
_hipwright_include(plan/Settings plan/Workarounds plan/decide/Actions toolchain/architectures/Architectures)
_hipwright_include(toolchain/architectures/Check toolchain/architectures/Injection)

_hipwright_workaround(find_hip directory)

function(_hipwright_find_hip_for_directory directory)
  _hipwright_read(directory hipcc_targets)
  foreach(target IN LISTS directory_hipcc_targets)
    _hipwright_decide_hipcc_target(${directory} ${target})
  endforeach()
endfunction()

function(_hipwright_decide_hipcc_target directory target)
  _hipwright_read(directory sdk)
  _hipwright_read(target name command type architectures is_relocatable)
  _hipwright_write(_HIPWRIGHT_SETTING/ARCHITECTURES is_used TRUE)
  _hipwright_get(names ${directory} _HIPWRIGHT_BUILD_ARCHITECTURES)
  _hipwright_get(origin ${directory} _HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN)
  if(
    NOT target_architectures STREQUAL ""
    AND origin MATCHES "^(|the default.*|the GPUs present.*|PYTORCH_ROCM_ARCH.*)$"
  )
    set(names "${target_architectures}")
    set(origin "the project's flags")
  elseif(names STREQUAL "")
    _hipwright_projects_hipcc_architectures(names origin ${directory})
  endif()
  list(JOIN names " " wanted)
  set(what "${target_name}, which ${target_command} builds")
  _hipwright_act(${directory} notice "Architectures: ${wanted} (from ${origin}) for ${what}. No other setting reaches it.")
  set(sorted "${names}")
  list(SORT sorted)
  list(SORT target_architectures)
  if(sorted STREQUAL target_architectures)
    return()
  endif()

  _hipwright_hipcc_target_fault(fault ${directory} ${target} "${wanted}" "${origin}")
  if(NOT fault STREQUAL "")
    # The message says where that target is defined.
    _hipwright_write(${directory} target ${target_name})
    _hipwright_act(${directory} error "${fault}")
    return()
  endif()
  _hipwright_architecture_flags(flags ${directory_sdk} ${names})
  list(TRANSFORM names PREPEND --offload-arch=)
  list(APPEND flags ${names})
  _hipwright_cause(cause ${directory} "workaround find_hip: the architectures of ${what}")
  _hipwright_act(${cause} hipcc_flags ${flags} TARGET ${target})
  _hipwright_act(${cause} show ${flags})
  if(target_is_relocatable AND target_type STREQUAL "EXECUTABLE")
    _hipwright_act(${cause} append LINK_OPTIONS ${flags} TARGET ${target_name})
  endif()
endfunction()

# Gives the reason why the target cannot be given other architectures than it has, or nothing.
function(
  _hipwright_hipcc_target_fault
  out
  directory
  target
  wanted
  origin
)
  _hipwright_read(directory HIPWRIGHT_REPLACE_ARCHITECTURES)
  _hipwright_read(target name command architectures is_understood)
  set(replaces FALSE)
  if(directory_HIPWRIGHT_REPLACE_ARCHITECTURES MATCHES "[^ \t\r\n]")
    _hipwright_parse_boolean(replaces "${directory_HIPWRIGHT_REPLACE_ARCHITECTURES}" HIPWRIGHT_REPLACE_ARCHITECTURES)
  endif()
  list(JOIN target_architectures " " own)
  set(fault "")
  if(NOT own STREQUAL "" AND NOT replaces)
    string(
      CONCAT fault
      "The project passes the architectures '${own}' to ${target_command} for ${target_name}, and ${origin} names "
      "'${wanted}'. Choose the GPUs with the project's own option, and name the same ones or none to Hipwright. If nothing "
      "else depends on the project's choice, replace it with -DHIPWRIGHT_REPLACE_ARCHITECTURES=ON."
    )
  elseif(NOT target_is_understood)
    string(
      CONCAT fault
      "${target_command} cannot be made to build ${target_name} for '${wanted}', because the project's FindHIP has an "
      "unknown script. Put --offload-arch=<GPU> for each of them in HIP_HIPCC_FLAGS."
    )
  endif()
  set(${out} "${fault}" PARENT_SCOPE)
endfunction()

# The user named none, so they are those of the project's variables, or else the default.
function(_hipwright_projects_hipcc_architectures names_out origin_out directory)
  _hipwright_get(default _HIPWRIGHT_FALLBACK names)
  foreach(variable IN ITEMS GPU_TARGETS AMDGPU_TARGETS)
    _hipwright_get(text ${directory} ${variable})
    _hipwright_plain_architectures(names "${text}")
    if(NOT names STREQUAL "" AND NOT names STREQUAL default)
      set(${names_out} "${names}" PARENT_SCOPE)
      set(${origin_out} "the project's ${variable}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  _hipwright_fallback_architectures(names)
  _hipwright_get(origin _HIPWRIGHT_FALLBACK origin)
  _hipwright_announce_default("${origin}")
  set(${names_out} "${names}" PARENT_SCOPE)
  set(${origin_out} "${origin}" PARENT_SCOPE)
endfunction()
