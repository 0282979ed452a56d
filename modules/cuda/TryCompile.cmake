# What the project that try_compile() writes loads in place of the package. It has no pass.
include("${CMAKE_CURRENT_LIST_DIR}/../support/Support.cmake")
_hipwright_include(cuda/Record cuda/Translation)

function(_hipwright_translate_check)
  _hipwright_write(_HIPWRIGHT_CUDA is_check TRUE)
  _hipwright_translate_directory()
endfunction()

cmake_language(DEFER CALL _hipwright_translate_check)
