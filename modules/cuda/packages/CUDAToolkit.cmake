# What find_package(CUDAToolkit) loads when CUDA is compiled as HIP.
_hipwright_include(cuda/toolchain/Toolkit)

_hipwright_publish_toolkit()
foreach(_hipwright_component IN LISTS CUDAToolkit_FIND_COMPONENTS)
  set(CUDAToolkit_${_hipwright_component}_FOUND FALSE)
  if(TARGET CUDA::${_hipwright_component})
    set(CUDAToolkit_${_hipwright_component}_FOUND TRUE)
  elseif(CUDAToolkit_FIND_REQUIRED_${_hipwright_component})
    _hipwright_missing_cuda_target(_hipwright_advice ${_hipwright_component})
    set(CUDAToolkit_FOUND FALSE)
    set(
      CUDAToolkit_NOT_FOUND_MESSAGE
      "Hipwright: the component ${_hipwright_component} is missing. ${_hipwright_advice}"
    )
    unset(_hipwright_advice)
  endif()
endforeach()
unset(_hipwright_component)
