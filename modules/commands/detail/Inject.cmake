# Injection: prepares what hipwright_enable_hip() would, and leaves it to the project to enable a language.
_hipwright_include(plan/Settings toolchain/Toolchain toolchain/architectures/Injection)

macro(_hipwright_inject)
  set(_HIPWRIGHT_INJECTED TRUE)
  _hipwright_check_setting_variables()
  _hipwright_prepare_toolchain(_hipwright_fault HIP "" INJECTED)
  _hipwright_offer_fallback()
  # The project may build for another vendor, or for no GPU.
  if(_hipwright_fault)
    message(STATUS "Hipwright: HIP is not prepared, which matters only if this project uses it. ${_hipwright_fault}")
  endif()
  unset(_hipwright_fault)
endmacro()
