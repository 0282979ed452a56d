# Takes charge of the SDK's hip::device, which makes the C++ compiler compile HIP. An imported target can only be
# changed where it is visible, so this runs at the end of each directory that finds the hip package.
include_guard(GLOBAL)

function(_hipwright_watch_hip_package)
  if(NOT CMAKE_SCRIPT_MODE_FILE)
    # The package sets this variable whichever name it was found by.
    variable_watch(hip_LIBRARIES _hipwright_on_hip_package)
    _hipwright_adopt_hip_device()
  endif()
endfunction()

function(_hipwright_on_hip_package variable access)
  get_property(done GLOBAL PROPERTY _HIPWRIGHT_PASS_STARTED)
  if(access STREQUAL "MODIFIED_ACCESS" AND NOT done)
    cmake_language(DEFER CALL _hipwright_adopt_hip_device)
  endif()
endfunction()

function(_hipwright_adopt_hip_device)
  if(NOT TARGET hip::device)
    return()
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # The mark reaches every target that links hip::device, however indirectly.
    set_property(TARGET hip::device PROPERTY INTERFACE_HIPWRIGHT_COMPILES_HIP ON)
    set_property(TARGET hip::device PROPERTY COMPATIBLE_INTERFACE_BOOL HIPWRIGHT_COMPILES_HIP)
    set_property(GLOBAL PROPERTY _HIPWRIGHT_HAS_HIP_DEVICE TRUE)
  elseif(HIPWRIGHT_HIP_ENABLED OR _HIPWRIGHT_INJECTED)
    _hipwright_reduce_hip_device_to_runtime()
  endif()
endfunction()
