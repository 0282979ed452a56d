# Lets find_package() find the two find modules. They are on CMAKE_MODULE_PATH only during the search for them, because
# projects use that variable as the name of their own folder.
_hipwright_include(internals/PackageHook)

function(_hipwright_offer_find_modules)
  _hipwright_around_package(ROCmSDK _hipwright_lend_module_path)
  _hipwright_around_package(ROCmDeviceLibs _hipwright_lend_module_path)
endfunction()

function(_hipwright_lend_module_path variable access)
  _hipwright_may_be_unset(CMAKE_MODULE_PATH)
  _hipwright_get(root _HIPWRIGHT_PACKAGE root)
  # The dot tells it from an entry that the project made.
  set(folder "${root}/modules/.")
  set(path "${CMAKE_MODULE_PATH}")
  list(REMOVE_ITEM path "${folder}")
  if(access STREQUAL "MODIFIED_ACCESS")
    set(CMAKE_MODULE_PATH ${path} "${folder}" PARENT_SCOPE)
  elseif(access STREQUAL "REMOVED_ACCESS")
    set(CMAKE_MODULE_PATH ${path} PARENT_SCOPE)
  endif()
endfunction()
