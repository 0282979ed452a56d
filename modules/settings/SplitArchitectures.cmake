_hipwright_include(plan/Facts plan/Settings settings/detail/SeparatePasses)

#[=[.md:
## SPLIT_ARCHITECTURES

A boolean, off by default. Makes each architecture of each source a build step of its own, which `-j` and
`JOB_POOL_COMPILE` govern. A heavy source then uses all the cores, a new architecture compiles no other again, and a
compiler cache hits for each by itself. See [Build speed](build-speed.md#splitting-by-architecture).

With relocatable device code, a unity build, `amdgcnspirv` or nvcc, configure says so and the target is built
in the ordinary way. A source that only a generator expression or a linked library lists has one build step, which
compiles its architectures one after another. If a flag such as `-save-temps` prevents splitting, the build says so.
#]=]
_hipwright_setting(SPLIT_ARCHITECTURES BOOLEAN DEFAULT off)
_hipwright_property_fact(unity_build UNITY_BUILD)

function(_hipwright_decide_split_architectures unit choice value)
  if(NOT value)
    return()
  endif()
  _hipwright_read(unit backend architectures unity_build)
  _hipwright_obstacle_to_separate_passes(obstacle ${unit})
  if(NOT unit_backend STREQUAL "clang")
    string(APPEND obstacle "; nvcc's --threads does the like")
  elseif(obstacle STREQUAL "" AND unit_unity_build)
    set(obstacle "it is a unity build")
  elseif(obstacle STREQUAL "" AND unit_architectures STREQUAL "")
    set(obstacle "its architectures are not known while configuring")
  endif()
  _hipwright_launch_separate_passes(${unit} ${choice} split "${obstacle}" "is not split by architecture")
endfunction()
