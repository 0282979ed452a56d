# Expands families, `native` and exclusions into names of GPUs, without asking a compiler.
_hipwright_include(toolchain/architectures/DetectGpus toolchain/architectures/Gpus toolchain/architectures/RunsOn)

_hipwright_record_type(MACHINE gpus)

# Gives the kinds of GPU in this machine, as the runtime sees them.
function(_hipwright_native_architectures out sdk)
  _hipwright_read(sdk tool_dir root)
  set(machine "_HIPWRIGHT_MACHINE/${sdk_tool_dir}")
  _hipwright_first_time(is_first "${machine}")
  if(is_first)
    _hipwright_detect_gpus(gpus "${sdk_tool_dir}" "${sdk_root}/bin")
    list(REMOVE_DUPLICATES gpus)
    _hipwright_write("${machine}" gpus "${gpus}")
  endif()
  _hipwright_read(machine gpus)
  _hipwright_apply_gfx_override(names "${machine_gpus}")
  # The tools do not number the nodes, so an override for one of them adds to the list.
  _hipwright_gfx_overrides(variables processors)
  foreach(variable processor IN ZIP_LISTS variables processors)
    if(machine_gpus AND NOT processor STREQUAL machine_gpus)
      list(APPEND names ${processor})
      list(JOIN machine_gpus " " present)
      _hipwright_notice(
        "This machine has ${present}, and ${variable}=$ENV{${variable}} makes the runtime load code for ${processor}, "
        "so that is built."
      )
    endif()
  endforeach()
  list(REMOVE_DUPLICATES names)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# Gives the names that a value stands for, or nothing if it is a single architecture.
function(_hipwright_expand_group out sdk value)
  if(value STREQUAL "native")
    _hipwright_native_architectures(members ${sdk})
  else()
    _hipwright_gpu_group(members "${value}")
  endif()
  set(${out} "${members}" PARENT_SCOPE)
endfunction()

# Gives the names that the values which follow stand for. Stops on one that can be no GPU.
function(_hipwright_expand_gpu_names out sdk origin)
  set(names "")
  foreach(value IN LISTS ARGN)
    _hipwright_expand_group(members ${sdk} "${value}")
    _hipwright_is_gpu_name(is_name "${value}")
    if(members STREQUAL "" AND NOT is_name AND NOT value STREQUAL "native")
      _hipwright_known_gpu_names(known)
      _hipwright_sort_by_distance(known "${value}" ${known})
      list(GET known 0 nearest)
      message(
        FATAL_ERROR
        "Hipwright: '${value}' in ${origin} is not the name of a GPU or family. Did you mean '${nearest}'?"
      )
    endif()
    list(APPEND names ${members} "${value}")
    # Its generic targets may reach beyond its families.
    if(value STREQUAL "portable")
      foreach(member IN LISTS members)
        _hipwright_generic_target(generic ${member})
        _hipwright_get(covered "_HIPWRIGHT_GENERIC_TARGET/${generic}" members)
        list(APPEND names ${covered})
      endforeach()
    endif()
  endforeach()
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# Splits text into its values, and the names that those with a minus in front stand for.
function(
  _hipwright_split_architectures
  values_out
  excluded_out
  sdk
  text
  origin
)
  _hipwright_split_values(values "${text}" "${origin}")
  set(exclusions "${values}")
  list(FILTER exclusions INCLUDE REGEX "^-")
  list(TRANSFORM exclusions REPLACE "^-(.*)" "\\1")
  _hipwright_expand_gpu_names(excluded ${sdk} "the exclusions of ${origin}" ${exclusions})
  list(FILTER values EXCLUDE REGEX "^-")
  set(${values_out} "${values}" PARENT_SCOPE)
  set(${excluded_out} "${excluded}" PARENT_SCOPE)
endfunction()
