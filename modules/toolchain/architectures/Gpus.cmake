# The names that the table in gpus.inc gives rise to. A group is a family or an alias.

_hipwright_record_type(GPUS names groups)
_hipwright_record_type(GPU family generic)
_hipwright_record_type(GPU_GROUP members)
_hipwright_record_type(GENERIC_TARGET members)

function(
  _hipwright_add_gpu
  name
  family
  kinds
  generic
  is_common
)
  _hipwright_append(_HIPWRIGHT_GPUS names ${name})
  _hipwright_write(_HIPWRIGHT_GPU/${name} family ${family} generic ${generic})
  _hipwright_append("_HIPWRIGHT_GENERIC_TARGET/${generic}" members ${name})
  if(kinds STREQUAL "-")
    return()
  endif()

  # AMD's aliases put an x for the last digit, as in gfx110x-all, or name one processor, as in gfx950-dcgpu.
  string(REGEX REPLACE ".$" "x" series "${name}")
  set(groups ${family} ${series} ${series}-all all)
  set(spellings ${name}-all)
  string(REGEX MATCHALL "[a-z]+gpu" kinds "${kinds}")
  foreach(kind IN LISTS kinds)
    list(APPEND groups ${series}-${kind} ${kind}-all)
    list(APPEND spellings ${name}-${kind})
  endforeach()
  if(is_common)
    list(APPEND groups common)
  endif()
  list(REMOVE_ITEM groups -)
  foreach(group IN LISTS groups spellings)
    _hipwright_append(_HIPWRIGHT_GPU_GROUP/${group} members ${name})
  endforeach()
  _hipwright_append(_HIPWRIGHT_GPUS groups ${groups})
endfunction()

# Once, and only in a configure that needs it.
function(_hipwright_read_gpu_table)
  _hipwright_first_time(is_first "table of GPUs")
  if(is_first)
    file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/gpus.inc" rows REGEX "^GPU\\(")
    foreach(row IN LISTS rows)
      string(REGEX MATCHALL "[-+.a-z0-9]+" columns "${row}")
      _hipwright_add_gpu(${columns})
    endforeach()
  endif()
endfunction()

# Gives the members of a family or alias, or nothing for any other value.
function(_hipwright_gpu_group out name)
  _hipwright_read_gpu_table()
  _hipwright_get(members "_HIPWRIGHT_GPU_GROUP/${name}" members)
  if(name STREQUAL "portable")
    _hipwright_get(common _HIPWRIGHT_GPU_GROUP/common members)
    foreach(processor IN LISTS common)
      _hipwright_get(family _HIPWRIGHT_GPU/${processor} family)
      _hipwright_get(relatives _HIPWRIGHT_GPU_GROUP/${family} members)
      list(APPEND members ${relatives})
    endforeach()
    list(REMOVE_DUPLICATES members)
  endif()
  set(${out} "${members}" PARENT_SCOPE)
endfunction()

# Gives the generic target whose code a processor runs, or nothing.
function(_hipwright_generic_target out processor)
  _hipwright_read_gpu_table()
  _hipwright_get(generic "_HIPWRIGHT_GPU/${processor}" generic)
  string(REGEX REPLACE "^-$" "" generic "${generic}")
  set(${out} "${generic}" PARENT_SCOPE)
endfunction()

# Tells whether a value has the form of a processor, generic target or target ID, known or not.
function(_hipwright_is_gpu_name out value)
  set(processor "gfx[0-9][0-9]?[0-9][0-9a-f](-strict)?|gfx[0-9]+(-[0-9]+)?-generic")
  if(value MATCHES "^(amdgcnspirv|(${processor})(:[a-z]+[-+])*)$")
    set(${out} TRUE PARENT_SCOPE)
  else()
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Gives the names worth suggesting, those in a group first.
function(_hipwright_known_gpu_names out)
  _hipwright_gpu_group(names all)
  _hipwright_get(others _HIPWRIGHT_GPUS names)
  _hipwright_get(groups _HIPWRIGHT_GPUS groups)
  list(APPEND names ${others} amdgcnspirv ${groups})
  list(REMOVE_DUPLICATES names)
  set(${out} ${names} native portable PARENT_SCOPE)
endfunction()

# Gives those of the architectures that the names which follow select. A processor also selects its target IDs, and
# all the processors of a generic target select that.
function(_hipwright_select_architectures out architectures)
  _hipwright_read_gpu_table()
  set(selected "")
  foreach(architecture IN LISTS architectures)
    string(REGEX REPLACE ":.*" "" processor "${architecture}")
    _hipwright_get(covered "_HIPWRIGHT_GENERIC_TARGET/${processor}" members)
    set(unnamed "${covered}")
    list(REMOVE_ITEM unnamed ${ARGN} "")
    if(architecture IN_LIST ARGN OR processor IN_LIST ARGN OR (covered AND NOT unnamed))
      list(APPEND selected "${architecture}")
    endif()
  endforeach()
  set(${out} "${selected}" PARENT_SCOPE)
endfunction()
