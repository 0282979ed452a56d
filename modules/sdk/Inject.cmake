# Injection: prepares what hipwright_enable_hip() would, and leaves it to the project to enable a language.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Toolchain.cmake")

macro(_hipwright_inject)
  set(_HIPWRIGHT_INJECTED TRUE)
  _hipwright_prepare_toolchain(_hipwright_fault HIP "" INJECTED)
  _hipwright_watch_for_gaps()
  # The project may build for another vendor, or for no GPU.
  if(_hipwright_fault)
    message(STATUS "Hipwright: HIP is not prepared, which matters only if this project uses it. ${_hipwright_fault}")
  endif()
  unset(_hipwright_fault)
endmacro()
