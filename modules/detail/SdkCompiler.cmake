# Finds the clang and the device libraries that belong to the SDK in sdk_root.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/SdkRoot.cmake")

# Sets requested_compiler, its origin and the flags that come with it, or sdk_fault.
function(_hipwright_requested_compiler language)
  set(requested_origin CMAKE_${language}_COMPILER)
  _hipwright_compiler_behind_cache(requested_flags ${language})
  set(variable CXX)
  if(language STREQUAL "HIP")
    set(variable HIPCXX)
  endif()
  if(requested_flags STREQUAL "" OR requested_flags MATCHES "NOTFOUND$")
    set(requested_origin "${variable} in the environment")
    string(STRIP "$ENV{${variable}}" requested_flags)
    if(NOT EXISTS "${requested_flags}")
      separate_arguments(requested_flags NATIVE_COMMAND "${requested_flags}")
    endif()
  endif()
  set(name "")
  list(POP_FRONT requested_flags name)
  # The cache keeps the compiler without the arguments that came with it.
  if("${requested_flags}" STREQUAL "" AND "${name}" STREQUAL "$CACHE{_HIPWRIGHT_SDK_COMPILER}")
    set(requested_flags "$CACHE{_HIPWRIGHT_SDK_COMPILER_ARGUMENTS}")
  endif()

  set(requested_compiler "")
  if(NOT "${name}" STREQUAL "")
    string(REPLACE "\\" "/" name "${name}")
    find_program(_hipwright_program NAMES "${name}" NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    if(_hipwright_program)
      set(requested_compiler "${_hipwright_program}")
    else()
      string(
        CONCAT sdk_fault
        "The compiler '${name}' (from ${requested_origin}) does not exist. "
        "Name the SDK's clang++, or remove that setting to have it found (cmake --fresh forgets an earlier one)."
      )
    endif()
  endif()

  set(user_flags "$ENV{${language}FLAGS} ${CMAKE_${language}_FLAGS_INIT}")
  if(DEFINED CMAKE_${language}_FLAGS)
    set(user_flags "${CMAKE_${language}_FLAGS}")
  endif()
  # What an earlier call added is not the user's.
  _hipwright_join_arguments(added ${ROCmSDK_COMPILER_FLAGS})
  string(REPLACE "${added}" "" user_flags "${user_flags}")
  separate_arguments(user_flags NATIVE_COMMAND "${user_flags}")
  _hipwright_propagate(requested_compiler requested_origin requested_flags user_flags sdk_fault)
endfunction()

# Debian installs several clangs side by side. The SDK's is the one that built the device libraries.
function(_hipwright_debian_clang_folders out)
  _hipwright_glob_newest_first(folders "${sdk_root}/lib/llvm-*/lib/clang/*/amdgcn/bitcode")
  list(TRANSFORM folders REPLACE "/lib/clang/[^/]+/amdgcn/bitcode$" "/bin")
  cmake_path(GET sdk_library PARENT_PATH library_dir)
  if(EXISTS "${library_dir}/amdgcn/bitcode/ocml.bc")
    file(STRINGS "${library_dir}/amdgcn/bitcode/ocml.bc" producer REGEX "clang version [0-9]+" LIMIT_COUNT 1)
    if(producer MATCHES "clang version ([0-9]+)")
      list(APPEND folders "${sdk_root}/lib/llvm-${CMAKE_MATCH_1}/bin")
    endif()
  endif()
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# Sets sdk_compiler and sdk_compiler_origin, or sdk_fault.
function(_hipwright_find_sdk_compiler)
  _hipwright_environment_part(named_folder HIP_CLANG_PATH clang++ clang++.exe)
  _hipwright_debian_clang_folders(debian_folders)
  set(
    folders
    ${named_folder}
    "${sdk_root}/lib/llvm/bin"
    "${sdk_root}/llvm/bin"
    "${sdk_root}/lib64/rocm/llvm/bin"
    ${debian_folders}
    "${sdk_root}/bin"
  )
  set(candidates "")
  foreach(folder IN LISTS folders)
    list(APPEND candidates "${folder}/clang++.exe" "${folder}/clang++" "${folder}/amdclang++")
  endforeach()
  _hipwright_first_existing(sdk_compiler ${candidates})

  set(sdk_compiler_origin "the SDK")
  if(NOT named_folder STREQUAL "")
    set(sdk_compiler_origin "HIP_CLANG_PATH in the environment")
  elseif(sdk_compiler STREQUAL "")
    list(JOIN folders "\n  " tried)
    string(
      CONCAT sdk_fault
      "The SDK in ${sdk_root} has no clang++. Tried:\n  ${tried}\n"
      "Install its compiler (Debian and Ubuntu: hipcc), or name one with -DCMAKE_HIP_COMPILER=<clang++>."
    )
  endif()
  _hipwright_propagate(sdk_compiler sdk_compiler_origin sdk_fault sdk_warnings)
endfunction()

# Sets sdk_resource_dir, sdk_compiler_version (the major one) and sdk_tool_dir, or sdk_fault.
function(_hipwright_identify_sdk_compiler)
  _hipwright_result_key(key identity FILES "${sdk_compiler}")
  if(NOT DEFINED CACHE{${key}})
    execute_process(
      COMMAND "${sdk_compiler}" -v -print-resource-dir
      RESULT_VARIABLE status
      OUTPUT_VARIABLE output
      ERROR_VARIABLE banner
    )
    if(NOT status EQUAL 0 OR NOT banner MATCHES "clang version ([0-9]+).*InstalledDir: ([^\r\n]*)")
      string(REGEX MATCH "^[^\n]*" said "${banner}${output}${status}")
      string(
        CONCAT sdk_fault
        "The compiler '${sdk_compiler}' (from ${sdk_compiler_origin}) is not a working clang, and only clang compiles "
        "HIP for AMD GPUs. It said:\n  ${said}\nName the SDK's clang++, or remove that setting to have it found."
      )
      _hipwright_propagate(sdk_fault)
      return()
    endif()
    set(version "${CMAKE_MATCH_1}")
    _hipwright_clean_path(tool_dir "${CMAKE_MATCH_2}")
    _hipwright_clean_path(resource_dir "${output}")
    # Before clang 19, InstalledDir is the folder of the link that was called. Nix's resource folder lies apart.
    if(resource_dir MATCHES "^(.*)/lib[^/]*/clang/[^/]+$")
      set(tool_dir "${CMAKE_MATCH_1}/bin")
    endif()
    set(${key} "${version};${resource_dir};${tool_dir}" CACHE INTERNAL "")
  endif()
  set(identity "$CACHE{${key}}")
  list(POP_FRONT identity sdk_compiler_version sdk_resource_dir sdk_tool_dir)
  _hipwright_propagate(sdk_resource_dir sdk_compiler_version sdk_tool_dir)
endfunction()

# Sets sdk_bitcode and sdk_bitcode_origin, or sdk_fault.
function(_hipwright_find_sdk_bitcode flags)
  _hipwright_environment_part(named_folder HIP_DEVICE_LIB_PATH ocml.bc)
  set(sdk_bitcode_origin "the SDK")
  if(";${flags}" MATCHES ";(--(rocm|hip)-device-lib-path)=([^;]+)")
    set(sdk_bitcode_origin "${CMAKE_MATCH_1} in the flags")
    _hipwright_clean_path(folders "${CMAKE_MATCH_3}")
  elseif(NOT named_folder STREQUAL "")
    set(sdk_bitcode_origin "HIP_DEVICE_LIB_PATH in the environment")
    set(folders "${named_folder}")
  else()
    cmake_path(GET sdk_library PARENT_PATH library_dir)
    # A clang without device libraries can borrow an older clang's.
    _hipwright_glob_newest_first(
      other_clangs
      "${sdk_root}/lib/llvm*/lib/clang/*"
      "${sdk_root}/lib/llvm*/lib/clang/*/lib"
      "${sdk_root}/lib64/rocm/llvm/lib/clang/*/lib"
    )
    set(
      folders
      "${sdk_resource_dir}/lib"
      "${sdk_resource_dir}"
      "${sdk_root}"
      "${sdk_root}/lib/llvm"
      "${library_dir}"
    )
    list(APPEND folders ${other_clangs})
    list(TRANSFORM folders APPEND /amdgcn/bitcode)
    list(PREPEND folders $CACHE{_HIPWRIGHT_SDK_BITCODE})
    list(REMOVE_DUPLICATES folders)
  endif()

  list(TRANSFORM folders APPEND /ocml.bc OUTPUT_VARIABLE candidates)
  _hipwright_first_existing(library ${candidates})
  cmake_path(GET library PARENT_PATH sdk_bitcode)
  if(sdk_bitcode STREQUAL "" AND NOT flags MATCHES "(^|;)(-nogpulib|--no-offloadlib)")
    list(JOIN folders "\n  " tried)
    string(
      CONCAT sdk_fault
      "The device libraries (ocml.bc) are missing. Tried, from ${sdk_bitcode_origin}:\n  ${tried}\n"
      "Install rocm-device-libs, or name their folder in the environment variable HIP_DEVICE_LIB_PATH."
    )
  endif()
  _hipwright_propagate(sdk_bitcode sdk_bitcode_origin sdk_fault sdk_warnings)
endfunction()
