# Loads the package, once a build however many copies and directories ask for it.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Support.cmake")

cmake_path(SET _hipwright_root NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../..")
string(REGEX REPLACE "/$" "" _hipwright_root "${_hipwright_root}")
set_property(GLOBAL PROPERTY _HIPWRIGHT_ROOT "${_hipwright_root}")
set_property(GLOBAL PROPERTY _HIPWRIGHT_VERSION "${Hipwright_VERSION}")
unset(_hipwright_root)

macro(_hipwright_load)
  _hipwright_include_modules()
  _hipwright_define_targets()
  _hipwright_watch_directories()
  _hipwright_schedule_pass()
  _hipwright_schedule_emulator_check()
  _hipwright_redirect_find_package()
  _hipwright_offer_find_modules()
  _hipwright_offer_cuda_language()
endmacro()

function(_hipwright_include_modules)
  set(
    modules
    commands/AddCodeObject
    commands/AddSources
    commands/AddTest
    commands/Configure
    commands/EnableHip
    commands/FilterArchitectures
    commands/KernelBudget
    commands/KernelReport
    cuda/Language
    sdk/Inject
    plan/Pass
    plan/Targets
  )
  foreach(module IN LISTS modules)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../${module}.cmake")
  endforeach()
endfunction()

# Hipwright_DIR is lost with the function or directory that loaded the package, and a redirection is not.
# CMake empties that folder at each configure, so it never leads to a copy that is no longer used.
function(_hipwright_redirect_find_package)
  set(redirects "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}")
  if(redirects AND (NOT Hipwright_DIR OR Hipwright_DIR STREQUAL redirects))
    _hipwright_property(root GLOBAL PROPERTY _HIPWRIGHT_ROOT)
    file(WRITE "${redirects}/hipwright-config.cmake" "include([==[${root}/cmake/HipwrightConfig.cmake]==])\n")
    file(
      WRITE "${redirects}/hipwright-config-version.cmake"
      "include([==[${root}/cmake/HipwrightConfigVersion.cmake]==])\n"
    )
  endif()
endfunction()

# However it was loaded, find_package() then finds the find modules and the package itself.
function(_hipwright_offer_find_modules)
  _hipwright_property(root GLOBAL PROPERTY _HIPWRIGHT_ROOT)
  if(NOT Hipwright_DIR)
    set(Hipwright_DIR "${root}/cmake" PARENT_SCOPE)
  endif()
  if(NOT "${root}/modules" IN_LIST CMAKE_MODULE_PATH)
    set(CMAKE_MODULE_PATH ${CMAKE_MODULE_PATH} "${root}/modules" PARENT_SCOPE)
  endif()
endfunction()

# Every later release calls this in a copy that was loaded before it, so its signature is fixed.
function(_hipwright_join_loaded_copy entry_dir)
  _hipwright_property(root GLOBAL PROPERTY _HIPWRIGHT_ROOT)
  _hipwright_property(version GLOBAL PROPERTY _HIPWRIGHT_VERSION)
  if(Hipwright_VERSION VERSION_GREATER version)
    message(
      WARNING
      "Hipwright: version ${Hipwright_VERSION} in ${entry_dir} is not used, because version ${version} in "
      "${root} was loaded first. Load the newer copy first, or update the older one."
    )
  endif()
  _hipwright_offer_find_modules()
  _hipwright_propagate(CMAKE_MODULE_PATH Hipwright_DIR)
  set(Hipwright_VERSION "${version}" PARENT_SCOPE)
endfunction()
