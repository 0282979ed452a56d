# Debian's and Ubuntu's packages.
_hipwright_include(toolchain/sdk/Layouts toolchain/sdk/Paths)

_hipwright_layout(
  debian
  ROOTS usr
  RUNTIME "lib/*-linux-*/libamdhip64.so"
  RESOURCES "lib/llvm*/lib/clang/*" "lib/llvm*/lib/clang/*/lib"
  FIND_COMPILER _hipwright_debian_clang_folders
)

# Several clangs may be installed side by side. The SDK's is the one that built the device libraries.
function(_hipwright_debian_clang_folders out sdk)
  _hipwright_read(sdk root library_dir)
  _hipwright_glob_newest_first(folders "${sdk_root}/lib/llvm-*/lib/clang/*/amdgcn/bitcode")
  list(TRANSFORM folders REPLACE "/lib/clang/[^/]+/amdgcn/bitcode$" "/bin")
  if(EXISTS "${sdk_library_dir}/amdgcn/bitcode/ocml.bc")
    file(STRINGS "${sdk_library_dir}/amdgcn/bitcode/ocml.bc" producer REGEX "clang version [0-9]+" LIMIT_COUNT 1)
    if(producer MATCHES "clang version ([0-9]+)")
      list(APPEND folders "${sdk_root}/lib/llvm-${CMAKE_MATCH_1}/bin")
    endif()
  endif()
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()
