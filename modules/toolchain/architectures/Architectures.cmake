# Turns what the user asked for into the list of architectures that an SDK builds.
_hipwright_include(toolchain/architectures/Check toolchain/architectures/Gpus toolchain/architectures/Names)
_hipwright_include(toolchain/architectures/Request toolchain/architectures/RunsOn)

_hipwright_record_type(ARCHITECTURES names origin fault)

# Gives the buildable ones of a group's members, which follow, and names the others. It is a fault if none is left.
function(_hipwright_buildable_members out fault_out sdk group)
  set(kept "")
  set(left_out "")
  foreach(member IN LISTS ARGN)
    _hipwright_architecture_status(status ${sdk} ${member})
    if(status STREQUAL "buildable")
      list(APPEND kept ${member})
    else()
      list(APPEND left_out ${member})
    endif()
  endforeach()
  list(JOIN left_out " " names)
  set(fault "")
  if(kept STREQUAL "" AND NOT left_out STREQUAL "")
    list(GET left_out 0 first)
    _hipwright_architecture_fault(fault ${sdk} ${first})
  elseif(group STREQUAL "native" AND NOT left_out STREQUAL "")
    _hipwright_warning(
      "this SDK cannot build for ${names}, which is in this machine, so that GPU is left out. "
      "Install a newer ROCm, or name the architectures with -DHIPWRIGHT_ARCHITECTURES."
    )
  elseif(NOT group MATCHES "^(common|portable)$" AND NOT left_out STREQUAL "")
    _hipwright_notice("${group} is built without ${names}, which this SDK cannot build.")
  endif()
  set(${out} "${kept}" PARENT_SCOPE)
  set(${fault_out} "${fault}" PARENT_SCOPE)
endfunction()

# Puts generic targets in the place of the processors that follow, where the SDK can build and load them.
function(_hipwright_prefer_generic_targets out sdk excluded)
  _hipwright_read(sdk version)
  set(names "")
  foreach(processor IN LISTS ARGN)
    _hipwright_generic_target(generic ${processor})
    set(status "")
    # A compiler may be newer than the runtime beside it.
    if(generic AND (sdk_version STREQUAL "" OR sdk_version VERSION_GREATER_EQUAL 6.4))
      _hipwright_architecture_status(status ${sdk} ${generic})
    endif()
    if(NOT status STREQUAL "buildable")
      list(APPEND names ${processor})
    elseif(NOT generic IN_LIST excluded)
      list(APPEND names ${generic})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES names)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# With nothing asked: PyTorch's list, the GPUs present, or else `common`.
function(_hipwright_default_architectures values_out origin_out sdk)
  _hipwright_pytorch_architectures(values)
  if(NOT values STREQUAL "")
    set(${values_out} "${values}" PARENT_SCOPE)
    set(${origin_out} PYTORCH_ROCM_ARCH PARENT_SCOPE)
    return()
  endif()
  set(present "")
  if(NOT CMAKE_CROSSCOMPILING)
    _hipwright_expand_group(present ${sdk} native)
  endif()
  if(present)
    set(${values_out} native PARENT_SCOPE)
    set(${origin_out} "the GPUs present" PARENT_SCOPE)
  else()
    set(${values_out} common PARENT_SCOPE)
    set(${origin_out} "the default, common" PARENT_SCOPE)
  endif()
endfunction()

function(_hipwright_announce_default origin)
  if(origin STREQUAL "the default, common")
    _hipwright_notice(
      "No architecture was given and no GPU was found, so this builds 'common', the widely used GPUs that the SDK "
      "supports. Name yours, as in -DHIPWRIGHT_ARCHITECTURES=gfx1100, for a shorter build."
    )
  endif()
endfunction()

# Gives the architectures that one value stands for, less the excluded ones.
function(
  _hipwright_resolve_value
  out
  fault_out
  sdk
  value
  excluded
)
  set(names "")
  set(fault "")
  _hipwright_expand_group(members ${sdk} "${value}")
  if(members)
    list(REMOVE_ITEM members ${excluded} "")
    if(value STREQUAL "portable")
      _hipwright_prefer_generic_targets(members ${sdk} "${excluded}" ${members})
    endif()
    _hipwright_buildable_members(names fault ${sdk} "${value}" ${members})
    if(value STREQUAL "native" AND members MATCHES ";([^;]+)$")
      _hipwright_notice(
        "Several kinds of GPU are present. To exclude one: -DHIPWRIGHT_ARCHITECTURES=native,-${CMAKE_MATCH_1}"
      )
    endif()
  elseif(value STREQUAL "native")
    set(fault "no AMD GPU was found in this machine. Name the GPU to build for, such as gfx1100, or use 'common'.")
  else()
    _hipwright_select_architectures(is_excluded "${value}" ${excluded})
    if(is_excluded STREQUAL "")
      _hipwright_architecture_fault(fault ${sdk} "${value}")
      set(names "${value}")
    endif()
  endif()
  set(${out} "${names}" PARENT_SCOPE)
  set(${fault_out} "${fault}" PARENT_SCOPE)
endfunction()

# Gives a record with names and origin, or a fault. Exclusions alone apply to the architectures that follow, if any do.
function(_hipwright_resolve_architectures out sdk text origin)
  _hipwright_record(result ARCHITECTURES)
  set(${out} "${result}" PARENT_SCOPE)
  _hipwright_split_architectures(values excluded ${sdk} "${text}" "${origin}")

  set(result_origin "${origin}")
  if(values STREQUAL "" AND NOT "${ARGN}" STREQUAL "")
    set(values "${ARGN}")
  elseif(values STREQUAL "")
    _hipwright_default_architectures(values result_origin ${sdk})
    _hipwright_announce_default("${result_origin}")
    if(origin STREQUAL "")
      set(origin "${result_origin}")
    elseif(excluded)
      string(APPEND result_origin ", less those in ${origin}")
    endif()
  endif()

  set(names "")
  foreach(value IN LISTS values)
    _hipwright_resolve_value(more fault ${sdk} "${value}" "${excluded}")
    if(NOT fault STREQUAL "")
      _hipwright_fail(${result} "Cannot build for '${value}' (from ${origin}): ${fault}")
      return()
    endif()
    list(APPEND names ${more})
  endforeach()

  list(REMOVE_DUPLICATES names)
  _hipwright_check_target_ids(fault ${names})
  if(names STREQUAL "")
    set(fault "'${text}' (from ${origin}) excludes every architecture. Exclude fewer, or name others.")
  endif()
  if(fault STREQUAL "")
    _hipwright_check_gfx_overrides(${names})
  endif()
  _hipwright_write(${result} names "${names}" origin "${result_origin}" fault "${fault}")
endfunction()

# The same, for a caller that stops on a fault.
function(_hipwright_require_architectures out sdk text origin)
  _hipwright_resolve_architectures(resolved ${sdk} "${text}" "${origin}" ${ARGN})
  _hipwright_read(resolved fault)
  if(NOT resolved_fault STREQUAL "")
    message(FATAL_ERROR "Hipwright: ${resolved_fault}")
  endif()
  set(${out} "${resolved}" PARENT_SCOPE)
endfunction()
