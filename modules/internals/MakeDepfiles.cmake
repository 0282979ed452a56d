# For the HIP language, the Makefile generators scan for #include lines by themselves, which misses forced headers and
# computed names. Two variables make them read depfiles, as they do for C++. As cache entries they reach every directory.
_hipwright_include(internals/Checks)

# Leaves alone a choice that the user made.
function(_hipwright_ask_make_for_hip_depfiles is_wanted)
  get_property(_hipwright_type CACHE CMAKE_HIP_DEPENDS_USE_COMPILER PROPERTY TYPE)
  if(DEFINED _hipwright_type AND NOT _hipwright_type STREQUAL "INTERNAL")
    return()
  elseif(is_wanted)
    set(behaviour "has variables that tell make to read depfiles")
    set(variables CMAKE_CXX_DEPFILE_FORMAT CMAKE_CXX_DEPENDS_USE_COMPILER)
    _hipwright_require_cmake_text(MakeDepfiles "${behaviour}" Compiler/Clang-CXX.cmake ${variables})
    set(CMAKE_HIP_DEPFILE_FORMAT gcc CACHE INTERNAL "")
    set(CMAKE_HIP_DEPENDS_USE_COMPILER TRUE CACHE INTERNAL "")
  else()
    unset(CMAKE_HIP_DEPENDS_USE_COMPILER CACHE)
  endif()
endfunction()

function(_hipwright_make_is_asked_for_depfiles out language binary_dir)
  get_directory_property(is_asked DIRECTORY "${binary_dir}" DEFINITION CMAKE_${language}_DEPENDS_USE_COMPILER)
  set(${out} "${is_asked}" PARENT_SCOPE)
endfunction()
