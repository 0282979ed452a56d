# Which GPUs can run the code that was built for an architecture.
_hipwright_include(toolchain/architectures/Gpus)

# The features of a target ID are left to the runtime, which alone knows how the GPU is set up.
function(_hipwright_runs_on out architecture processor)
  string(REGEX REPLACE ":.*" "" name "${architecture}")
  _hipwright_generic_target(generic "${processor}")
  if(name STREQUAL processor OR name STREQUAL generic OR name STREQUAL "amdgcnspirv")
    set(${out} TRUE PARENT_SCOPE)
  else()
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Gives those of the processors that run any of the architectures, in the order of the architectures.
function(_hipwright_gpus_that_run out architectures processors)
  set(matches "")
  foreach(architecture IN LISTS architectures)
    foreach(processor IN LISTS processors)
      _hipwright_runs_on(runs "${architecture}" ${processor})
      if(runs)
        list(APPEND matches ${processor})
      endif()
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES matches)
  set(${out} "${matches}" PARENT_SCOPE)
endfunction()

# Gives the name for a version: 9 0 10 is gfx90a.
function(_hipwright_processor_of_version out major minor stepping)
  math(EXPR digits "256 + ${minor} * 16 + ${stepping}" OUTPUT_FORMAT HEXADECIMAL)
  string(SUBSTRING ${digits} 3 2 digits)
  set(${out} "gfx${major}${digits}" PARENT_SCOPE)
endfunction()

# Gives the processor that HSA_OVERRIDE_GFX_VERSION, or a variable like it, names, or nothing.
function(_hipwright_gfx_override out variable)
  _hipwright_may_be_unset(${variable})
  set(processor "")
  # The runtime for Windows does not read it.
  if(NOT CMAKE_HOST_WIN32 AND "$ENV{${variable}}" MATCHES "^ *([0-9]+)\\.([0-9]+)\\.([0-9]+)")
    _hipwright_processor_of_version(processor ${CMAKE_MATCH_1} ${CMAKE_MATCH_2} ${CMAKE_MATCH_3})
  endif()
  set(${out} "${processor}" PARENT_SCOPE)
endfunction()

# Gives what the runtime takes each of the GPUs for. It obeys HSA_OVERRIDE_GFX_VERSION, and some detection tools do not.
function(_hipwright_apply_gfx_override out gpus)
  _hipwright_gfx_override(processor HSA_OVERRIDE_GFX_VERSION)
  if(processor)
    list(TRANSFORM gpus REPLACE "^gfx.+" ${processor})
  endif()
  set(${out} "${gpus}" PARENT_SCOPE)
endfunction()

# Gives the overrides that are set, as their variables and their processors. One with a number is for one node.
function(_hipwright_gfx_overrides variables_out processors_out)
  set(variables "")
  set(processors "")
  foreach(node RANGE -1 31)
    string(REPLACE "_-1" "" variable HSA_OVERRIDE_GFX_VERSION_${node})
    if(DEFINED ENV{${variable}})
      _hipwright_gfx_override(processor ${variable})
      if(processor)
        list(APPEND variables ${variable})
        list(APPEND processors ${processor})
      endif()
    endif()
  endforeach()
  set(${variables_out} "${variables}" PARENT_SCOPE)
  set(${processors_out} "${processors}" PARENT_SCOPE)
endfunction()

# Says so if an override asks the runtime for code that none of the architectures which follow has.
function(_hipwright_check_gfx_overrides)
  _hipwright_gfx_overrides(variables processors)
  foreach(variable processor IN ZIP_LISTS variables processors)
    _hipwright_gpus_that_run(matches "${ARGN}" ${processor})
    if(matches STREQUAL "" AND NOT CMAKE_CROSSCOMPILING)
      list(JOIN ARGN " " names)
      _hipwright_notice(
        "With ${variable}=$ENV{${variable}} the runtime loads code for ${processor}, which is not among '${names}'. "
        "To run here, add ${processor} or unset the variable."
      )
    endif()
  endforeach()
endfunction()
