# Injection: prepares what hipwright_enable_hip() would, and leaves it to the project to enable a language.
_hipwright_include(internals/HipLanguageHook plan/Settings toolchain/HipLanguage toolchain/Toolchain)
_hipwright_include(toolchain/architectures/Injection)

macro(_hipwright_inject)
  set(_HIPWRIGHT_INJECTED TRUE)
  _hipwright_check_setting_variables()
  _hipwright_prepare_toolchain(_hipwright_fault HIP "" INJECTED)
  _hipwright_offer_fallback()
  if(NOT _hipwright_fault AND NOT CMAKE_HIP_PLATFORM STREQUAL "nvidia")
    _hipwright_before_hip_language(_hipwright_cache_hip_flags)
  endif()
  # The project may build for another vendor, or for no GPU.
  if(_hipwright_fault)
    message(STATUS "Hipwright: HIP is not prepared, which matters only if this project uses it. ${_hipwright_fault}")
  endif()
  unset(_hipwright_fault)
endmacro()
