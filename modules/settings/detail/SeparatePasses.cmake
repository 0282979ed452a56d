# Splitting and reuse both have the launcher run a source's passes one at a time.
_hipwright_include(plan/decide/Actions toolchain/Launcher)

# Gives the reason why that cannot be done for the unit, or nothing.
function(_hipwright_obstacle_to_separate_passes out unit)
  _hipwright_read(unit backend architectures RELOCATABLE_DEVICE_CODE)
  _hipwright_get(obstacle _HIPWRIGHT_LAUNCHER obstacle)
  set(others "${unit_architectures}")
  list(FILTER others EXCLUDE REGEX "^gfx[-+:a-z0-9]+$")
  if(NOT unit_backend STREQUAL "clang")
    set(obstacle "nvcc compiles it")
  elseif(unit_RELOCATABLE_DEVICE_CODE)
    set(obstacle "the link generates the machine code of relocatable device code")
  elseif(obstacle STREQUAL "" AND NOT others STREQUAL "")
    list(JOIN others ", " others)
    set(obstacle "its architecture '${others}' does not name a processor")
  endif()
  set(${out} "${obstacle}" PARENT_SCOPE)
endfunction()

# Asks the launcher for the job, or says why not. `lack` completes the sentence "<target> ...".
function(
  _hipwright_launch_separate_passes
  unit
  choice
  job
  obstacle
  lack
)
  _hipwright_read(unit relocatable_flags)
  _hipwright_read(choice reason)
  if(NOT obstacle STREQUAL "")
    _hipwright_write(${choice} reason "${choice_reason}, but it ${lack}: ${obstacle}")
    _hipwright_act(${choice} notice "<TARGETS> ${lack}, because ${obstacle}.")
    return()
  endif()
  # The launcher knows the flags that stand in the way, and names one that a source has.
  if(NOT unit_relocatable_flags STREQUAL "")
    _hipwright_write(${choice} reason "${choice_reason}, but it ${lack} where it is compiled with -fgpu-rdc")
    _hipwright_act(${choice} notice "<TARGETS> ${lack} where it is compiled with -fgpu-rdc.")
  endif()
  _hipwright_act(${choice} launch ${job})
endfunction()
