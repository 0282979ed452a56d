# Loads the SDK's own CMake packages, such as hipblas, from the SDK in the ROCmSDK_ variables.

# Makes the SDK's packages, and those that they depend on, visible to find_package() in the caller's scope.
macro(_hipwright_offer_sdk_packages)
  cmake_path(GET ROCmSDK_LIBRARY PARENT_PATH _hipwright_library_dir)
  if(ROCmSDK_ROOT_DIR STREQUAL "/usr")
    # Before a language is enabled, CMake does not look in lib64 or the multiarch folder.
    list(APPEND CMAKE_SYSTEM_PREFIX_PATH "${_hipwright_library_dir}/cmake")
  elseif(NOT "${_hipwright_library_dir}/cmake" IN_LIST CMAKE_PREFIX_PATH)
    list(APPEND CMAKE_PREFIX_PATH "${_hipwright_library_dir}/cmake" "${ROCmSDK_ROOT_DIR}")
  endif()
  if(EXISTS "${_hipwright_library_dir}/cmake/hip/hip-config.cmake")
    set(hip_DIR "${_hipwright_library_dir}/cmake/hip")
  endif()
  # Otherwise the hip package asks hipconfig, which answers nvidia when it sees nvcc and no clang++.
  set(HIP_PLATFORM amd)
  unset(_hipwright_library_dir)
endmacro()

# Gives a package's name as the SDK spells it, which for a few, such as AMDDeviceLibs, is not in lower case.
function(_hipwright_package_name out word)
  string(TOLOWER "${word}" word)
  set(${out} "${word}" PARENT_SCOPE)
  cmake_path(GET ROCmSDK_LIBRARY PARENT_PATH library_dir)
  file(GLOB packages "${library_dir}/cmake/*" "${ROCmSDK_ROOT_DIR}/lib/cmake/*" "${ROCmSDK_TOOL_DIR}/../lib/cmake/*")
  foreach(package IN LISTS packages)
    cmake_path(GET package FILENAME name)
    string(TOLOWER "${name}" lower_case)
    if(lower_case STREQUAL word)
      set(${out} "${name}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# A macro, so that the packages' variables reach the caller. Adds to the fault if one is missing.
macro(_hipwright_load_components fault_out)
  # A package in /usr belongs to the SDK there, not to one elsewhere.
  set(_hipwright_limits NO_SYSTEM_ENVIRONMENT_PATH NO_CMAKE_SYSTEM_PATH)
  if(ROCmSDK_ROOT_DIR STREQUAL "/usr")
    set(_hipwright_limits "")
  endif()
  foreach(_hipwright_word IN ITEMS ${ARGN})
    _hipwright_package_name(_hipwright_package "${_hipwright_word}")
    # The device libraries' package may lie with the compiler.
    find_package(
      ${_hipwright_package}
      CONFIG
      QUIET
      HINTS "${ROCmSDK_ROOT_DIR}" "${ROCmSDK_TOOL_DIR}/.." ${_hipwright_limits}
    )
    set(ROCmSDK_${_hipwright_word}_FOUND ${${_hipwright_package}_FOUND})
    if(NOT ${_hipwright_package}_FOUND)
      string(
        APPEND ${fault_out}
        "The component '${_hipwright_package}' was not found in the SDK in ${ROCmSDK_ROOT_DIR}, nor on CMAKE_PREFIX_PATH. "
        "Check the spelling, and install it (Debian and Ubuntu: lib${_hipwright_package}-dev) or add its prefix to "
        "CMAKE_PREFIX_PATH.\n"
      )
      if(DEFINED ${_hipwright_package}_NOT_FOUND_MESSAGE)
        string(APPEND ${fault_out} "${${_hipwright_package}_NOT_FOUND_MESSAGE}\n")
      endif()
    endif()
  endforeach()
  unset(_hipwright_limits)
  unset(_hipwright_package)
endmacro()
