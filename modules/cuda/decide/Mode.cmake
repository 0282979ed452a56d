# What the compile mode cuda_as_hip decides beyond the settings.
_hipwright_include(cuda/Record cuda/decide/Links plan/Conditions plan/Facts plan/collect/CompileModes)
_hipwright_include(plan/decide/Actions toolchain/Launcher)

_hipwright_variable_facts(_HIPWRIGHT_CUDA_IS_HIP)
_hipwright_compile_mode(cuda_as_hip LANGUAGE CUDA DESCRIPTION "CUDA compiled as HIP" DETECT _hipwright_has_cuda_as_hip MANAGES_TARGETS)

function(_hipwright_has_cuda_as_hip out directory)
  _hipwright_get(is_hip ${directory} _HIPWRIGHT_CUDA_IS_HIP)
  set(${out} "${is_hip}" PARENT_SCOPE)
endfunction()

function(_hipwright_decide_cuda_as_hip unit)
  _hipwright_read(unit mode architectures causes)
  if(NOT unit_mode STREQUAL "cuda_as_hip")
    return()
  endif()
  _hipwright_cause(cause ${unit} "CUDA as HIP: CMake passes no architectures")
  list(TRANSFORM unit_architectures PREPEND --offload-arch= OUTPUT_VARIABLE flags)
  _hipwright_act(${cause} compile ${flags})
  # That property is for GPU tests here. Where the target has HIP sources too, it is theirs.
  _hipwright_read(unit group)
  _hipwright_read(unit_group units)
  if(unit_group_units STREQUAL unit)
    _hipwright_act(${cause} set HIP_ARCHITECTURES ${unit_architectures})
  endif()
  _hipwright_get(obstacle _HIPWRIGHT_LAUNCHER obstacle)
  if(obstacle STREQUAL "")
    _hipwright_cause(cause ${unit} "CUDA as HIP: a launcher accepts << <")
    _hipwright_act(${cause} launch cuda)
  endif()
  _hipwright_read(unit RELOCATABLE_DEVICE_CODE)
  if(unit_RELOCATABLE_DEVICE_CODE)
    _hipwright_link_with_clang(${unit} ${unit_group})
  endif()
  _hipwright_decide_cuda_openmp(${unit})

  set(cuda _HIPWRIGHT_CUDA)
  _hipwright_read(cuda capability is_capability_chosen)
  if(obstacle STREQUAL "" AND NOT cuda_is_capability_chosen)
    _hipwright_cause(cause ${unit} "CUDA as HIP: the launcher stops where the default capability would lose code")
    _hipwright_act(${cause} compile -D_HIPWRIGHT_ASSUMED_CAPABILITY=${cuda_capability})
  endif()

  # nvcc's -O is for the host alone, so a CUDA project has optimised kernels in every build type.
  set(conditions "")
  foreach(choice IN LISTS unit_causes)
    _hipwright_read(choice keyword origin condition)
    if(choice_keyword STREQUAL "DEVICE_DEBUG" AND NOT choice_origin STREQUAL "the default")
      list(APPEND conditions "${choice_condition}")
    endif()
  endforeach()
  _hipwright_any(is_debugged ${conditions})
  _hipwright_not(is_optimised "${is_debugged}")
  _hipwright_read(unit configuration_levels)
  if(NOT is_optimised STREQUAL "0" AND NOT unit_configuration_levels STREQUAL "3")
    _hipwright_cause(cause ${unit} "CUDA as HIP: without -G device code is optimised, as by nvcc")
    _hipwright_write(${cause} condition "${is_optimised}")
    _hipwright_act(${cause} compile -Xarch_device --optimize=3)
  endif()
endfunction()

# A CUDA project links its host compiler's OpenMP, which is mostly GCC's, and clang's code needs LLVM's. That one serves
# GCC's code too, so linking it first leaves one runtime in use.
function(_hipwright_decide_cuda_openmp unit)
  _hipwright_read(unit openmp_flags sdk)
  _hipwright_read(unit_sdk compiler_version)
  _hipwright_get(library _HIPWRIGHT_CUDA openmp_library)
  if(NOT unit_openmp_flags MATCHES "-fopenmp(=libomp)?(;|$)")
    return()
  elseif(NOT library)
    _hipwright_act(
      ${unit}
      warning
      "The CUDA sources of <TARGETS> have -fopenmp, and clang's OpenMP runtime is not installed, so those that use it "
      "will not build. Install libomp-${unit_sdk_compiler_version}-dev, or AMD's openmp-extras-dev."
    )
    return()
  endif()
  cmake_path(GET library PARENT_PATH folder)
  _hipwright_cause(cause ${unit} "CUDA as HIP: clang compiles the host code, so OpenMP is LLVM's")
  _hipwright_act(${cause} pass_on "LINKER:--push-state,--no-as-needed,${library},--pop-state,-rpath,${folder}")
endfunction()
