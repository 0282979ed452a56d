# The GPUs that Hipwright knows by name. The table expands family names; only a compile decides what is valid.
include_guard(GLOBAL)

# _hipwright_gpu(processor family kind [common]), where kind is dgpu (desktop), igpu (integrated) or dcgpu (data centre).
function(_hipwright_gpu processor family kind)
  # AMD's own aliases put an x for the last digit: gfx110x, gfx110x-all, gfx94x-dcgpu, and gfx950-dcgpu.
  string(REGEX REPLACE ".$" "x" series "${processor}")
  set(
    groups
    ${family}
    ${series}
    ${series}-all
    ${series}-${kind}
    ${kind}-all
    all
    ${ARGN}
  )
  if(processor STREQUAL "gfx950")
    list(APPEND groups gfx950-all gfx950-dcgpu)
  endif()
  foreach(group IN LISTS groups)
    set_property(GLOBAL APPEND PROPERTY _HIPWRIGHT_GPUS_${group} ${processor})
  endforeach()
  set_property(GLOBAL APPEND PROPERTY _HIPWRIGHT_GPU_GROUPS ${groups})
endfunction()

_hipwright_gpu(gfx900 gcn5 dgpu)
_hipwright_gpu(gfx902 gcn5 igpu)
_hipwright_gpu(gfx904 gcn5 dgpu)
_hipwright_gpu(gfx906 gcn5 dcgpu common)
_hipwright_gpu(gfx909 gcn5 igpu)
_hipwright_gpu(gfx90c gcn5 igpu)
_hipwright_gpu(gfx908 cdna1 dcgpu common)
_hipwright_gpu(gfx90a cdna2 dcgpu common)
_hipwright_gpu(gfx942 cdna3 dcgpu common)
_hipwright_gpu(gfx950 cdna4 dcgpu)
_hipwright_gpu(gfx1010 rdna1 dgpu)
_hipwright_gpu(gfx1011 rdna1 dgpu)
_hipwright_gpu(gfx1012 rdna1 dgpu)
_hipwright_gpu(gfx1013 rdna1 igpu)
_hipwright_gpu(gfx1030 rdna2 dgpu common)
_hipwright_gpu(gfx1031 rdna2 dgpu)
_hipwright_gpu(gfx1032 rdna2 dgpu)
_hipwright_gpu(gfx1033 rdna2 igpu)
_hipwright_gpu(gfx1034 rdna2 dgpu)
_hipwright_gpu(gfx1035 rdna2 igpu)
_hipwright_gpu(gfx1036 rdna2 igpu)
_hipwright_gpu(gfx1100 rdna3 dgpu common)
_hipwright_gpu(gfx1101 rdna3 dgpu common)
_hipwright_gpu(gfx1102 rdna3 dgpu common)
_hipwright_gpu(gfx1103 rdna3 igpu)
_hipwright_gpu(gfx1150 rdna3.5 igpu)
_hipwright_gpu(gfx1151 rdna3.5 igpu common)
_hipwright_gpu(gfx1152 rdna3.5 igpu)
_hipwright_gpu(gfx1153 rdna3.5 igpu)
_hipwright_gpu(gfx1154 rdna3.5 igpu)
_hipwright_gpu(gfx1200 rdna4 dgpu common)
_hipwright_gpu(gfx1201 rdna4 dgpu common)

set_property(
  GLOBAL
  PROPERTY
    _HIPWRIGHT_PORTABLE_TARGETS
      gfx9-generic
      gfx9-4-generic
      gfx10-1-generic
      gfx10-3-generic
      gfx11-generic
      gfx12-generic
      amdgcnspirv
)

# Gives the members of a family or alias, or nothing for any other word.
function(_hipwright_gpu_group out name)
  get_property(members GLOBAL PROPERTY "_HIPWRIGHT_GPUS_${name}")
  set(${out} "${members}" PARENT_SCOPE)
endfunction()

# Tells whether a word has the form of a processor, generic target or target ID, known or not.
function(_hipwright_is_gpu_name out word)
  set(processor "gfx[0-9][0-9]?[0-9][0-9a-f]|gfx[0-9]+(-[0-9]+)?-generic")
  if(word MATCHES "^(amdgcnspirv|(${processor})(:[a-z]+[-+])*)$")
    set(${out} TRUE PARENT_SCOPE)
  else()
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Gives every name in the tables, processors first.
function(_hipwright_known_gpu_names out)
  get_property(processors GLOBAL PROPERTY _HIPWRIGHT_GPUS_all)
  get_property(portable GLOBAL PROPERTY _HIPWRIGHT_PORTABLE_TARGETS)
  get_property(groups GLOBAL PROPERTY _HIPWRIGHT_GPU_GROUPS)
  list(REMOVE_DUPLICATES groups)
  set(${out} ${processors} ${portable} ${groups} native PARENT_SCOPE)
endfunction()

# Gives those of the architectures that a name selects: a processor also selects its target IDs.
function(_hipwright_select_architectures out architectures)
  set(selected "")
  foreach(architecture IN LISTS architectures)
    string(REGEX REPLACE ":.*" "" processor "${architecture}")
    if(architecture IN_LIST ARGN OR processor IN_LIST ARGN)
      list(APPEND selected "${architecture}")
    endif()
  endforeach()
  set(${out} "${selected}" PARENT_SCOPE)
endfunction()
