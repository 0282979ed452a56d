_hipwright_include(plan/Facts plan/Settings plan/decide/Actions toolchain/Launcher)

#[=[.md:
## SPLIT_ARCHITECTURES

A boolean, off by default. Makes each architecture of each source a build step of its own, which `-j` and
`JOB_POOL_COMPILE` govern. A heavy source then uses all the cores, a new architecture compiles no other again, and a
compiler cache hits for each by itself. See [Build speed](build-speed.md#splitting-by-architecture).

With relocatable device code, a unity build, `amdgcnspirv`, nvcc or clang 23, configure says so and the target is built
in the ordinary way. A source that only a generator expression or a linked library lists has one build step, which
compiles its architectures one after another. If a flag such as `-save-temps` prevents splitting, the build says so.
#]=]
_hipwright_setting(SPLIT_ARCHITECTURES BOOLEAN DEFAULT off)
_hipwright_property_fact(unity_build UNITY_BUILD)

function(_hipwright_decide_split_architectures unit choice value)
  if(NOT value)
    return()
  endif()
  _hipwright_read(unit backend sdk architectures unity_build relocatable_flags RELOCATABLE_DEVICE_CODE)
  _hipwright_read(unit_sdk compiler_version)
  _hipwright_get(launcher_obstacle _HIPWRIGHT_LAUNCHER obstacle)
  set(others "${unit_architectures}")
  list(FILTER others EXCLUDE REGEX "^gfx[-+:a-z0-9]+$")
  if(NOT unit_backend STREQUAL "clang")
    set(obstacle "nvcc compiles it; nvcc's --threads does the like")
  elseif(unit_sdk_compiler_version GREATER_EQUAL 23)
    set(obstacle "from clang 23 on, a device pass by itself gives other code than within the whole compile")
  elseif(unit_RELOCATABLE_DEVICE_CODE)
    set(obstacle "the link generates the machine code of relocatable device code")
  elseif(NOT launcher_obstacle STREQUAL "")
    set(obstacle "${launcher_obstacle}")
  elseif(unit_unity_build)
    set(obstacle "it is a unity build")
  elseif(unit_architectures STREQUAL "")
    set(obstacle "its architectures are not known while configuring")
  elseif(NOT others STREQUAL "")
    list(JOIN others ", " others)
    set(obstacle "its architecture '${others}' does not name a processor")
  else()
    # The launcher knows the flags that prevent splitting, and names one that a source has.
    if(NOT unit_relocatable_flags STREQUAL "")
      _hipwright_read(choice reason)
      _hipwright_write(${choice} reason "${choice_reason}, but not split where it is compiled with -fgpu-rdc")
      _hipwright_act(${choice} notice "<TARGETS> is not split by architecture where it is compiled with -fgpu-rdc.")
    endif()
    _hipwright_act(${choice} launch split)
    return()
  endif()
  _hipwright_read(choice reason)
  _hipwright_write(${choice} reason "${choice_reason}, but not split: ${obstacle}")
  _hipwright_act(${choice} notice "<TARGETS> is not split by architecture, because ${obstacle}.")
endfunction()
