# Works out the flags that make clang use the SDK that was found and no other, and checks that they do.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Probe.cmake")

# clang reads ROCM_PATH and its kin whenever it runs. Naming every part makes the build independent of them.
function(_hipwright_sdk_location_flags out)
  set(flags "--rocm-path=${sdk_root}")
  # clang 15 does not read HIP_PATH, and wants a version file under --hip-path that Debian lacks.
  if(sdk_compiler_version GREATER 15)
    list(APPEND flags "--hip-path=${sdk_root}")
  else()
    # Without that file it takes HIP for 3.5, and leaves out its own HIP headers.
    list(APPEND flags "--hip-version=${sdk_version}")
  endif()
  if(NOT sdk_bitcode STREQUAL "")
    list(APPEND flags "--rocm-device-lib-path=${sdk_bitcode}")
  endif()
  # clang searches the SDK's headers last, behind those of a HIP in /usr. Moving /usr itself would break #include_next.
  _hipwright_is_same_folder(is_system "${sdk_root}" "${CMAKE_SYSROOT}/usr")
  if(NOT is_system)
    list(APPEND flags "-isystem${sdk_root}/include")
  endif()
  # clang 15, called through a link, takes the lld beside the link, whatever its version.
  cmake_path(GET sdk_compiler PARENT_PATH compiler_dir)
  if(sdk_compiler_version LESS 16 AND NOT compiler_dir STREQUAL sdk_tool_dir)
    list(APPEND flags "-B${sdk_tool_dir}")
  endif()
  # clang 23 links <root>/lib/libamdhip64.so by its full path, wherever the library is.
  cmake_path(GET sdk_library PARENT_PATH library_dir)
  if(sdk_compiler_version GREATER 22 AND NOT library_dir STREQUAL "${sdk_root}/lib")
    list(
      APPEND flags
      --start-no-unused-arguments
      -no-hip-rt
      "-L${library_dir}"
      -lamdhip64
      --end-no-unused-arguments
    )
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# clang takes the newest GCC folder, even one that came with a C compiler alone.
# From the output of a probe with -v, sets gcc_flag to name an older and complete one, or sdk_fault.
function(_hipwright_find_complete_gcc)
  string(REGEX MATCH "Selected GCC installation: [^\r\n]*/([^/\r\n]+)" selected "${probe_output}")
  set(selected_version "${CMAKE_MATCH_1}")
  string(REGEX MATCHALL "Found candidate GCC installation: [^\r\n]+" folders "${probe_output}")
  list(TRANSFORM folders REPLACE "^Found candidate GCC installation: " "")
  list(SORT folders COMPARE NATURAL ORDER DESCENDING)
  foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME version)
    if(sdk_compiler_version GREATER 15 AND EXISTS "${folder}/../../../../include/c++/${version}/cmath")
      cmake_path(NORMAL_PATH folder)
      set(gcc_flag "--gcc-install-dir=${folder}" PARENT_SCOPE)
      return()
    endif()
  endforeach()

  if(selected STREQUAL "")
    set(fix "Install a C++ standard library (g++ on Linux, Visual Studio's C++ tools on Windows).")
  else()
    string(
      CONCAT fix
      "It takes them from the newest GCC, version ${selected_version}, which has none. Install that version's "
      "(Debian and Ubuntu: libstdc++-${selected_version}-dev)."
    )
  endif()
  set(sdk_fault "${sdk_compiler} finds no C++ standard headers. ${fix}" PARENT_SCOPE)
endfunction()

# Preprocesses the HIP headers with the user's flags, which follow. Adds to sdk_flags, or sets sdk_fault.
function(_hipwright_check_sdk_headers)
  set(options ${ARGN} --cuda-host-only -M -v)
  _hipwright_probe(headers.hip "${sdk_compiler}" ${sdk_flags} ${options})
  if(NOT probe_passed AND probe_output MATCHES "'(cmath|cstdlib)' file not found|standard C\\+\\+ header")
    set(gcc_flag "")
    _hipwright_find_complete_gcc()
    if(gcc_flag STREQUAL "")
      _hipwright_propagate(sdk_fault)
      return()
    endif()
    list(APPEND sdk_flags "${gcc_flag}")
    _hipwright_probe(headers.hip "${sdk_compiler}" ${sdk_flags} ${options})
  endif()

  if(NOT probe_passed)
    _hipwright_probe_errors(errors)
    list(JOIN ARGN " " flags)
    string(
      CONCAT sdk_fault
      "${sdk_compiler} (from ${sdk_compiler_origin}) cannot read the HIP headers in ${sdk_root} (from "
      "${sdk_root_origin}) with the flags '${flags}':\n${errors}\n"
      "Correct the flags, or use the compiler that came with this SDK."
    )
  elseif(NOT sdk_root STREQUAL "/usr/local" AND probe_output MATCHES " /usr/local/include/hip/hip_runtime\\.h")
    string(
      CONCAT sdk_fault
      "The HIP headers in /usr/local/include hide those of the SDK in ${sdk_root}. "
      "Remove them, or use them with -DROCmSDK_ROOT=/usr/local."
    )
  endif()
  _hipwright_propagate(sdk_flags sdk_fault)
endfunction()

# Sets sdk_flags, or sdk_fault. The user's flags follow.
function(_hipwright_find_sdk_flags)
  _hipwright_sdk_location_flags(sdk_flags)
  # The time stamps of GCC's folders change when a version is installed or removed.
  file(GLOB gcc_folders /usr/lib/gcc/*)
  set(header "${sdk_root}/include/hip/hip_version.h")
  set(inputs "${sdk_compiler}" "${header}" /usr/local/include/hip ${gcc_folders})
  _hipwright_result_key(key headers ${sdk_flags} ${ARGN} FILES ${inputs})
  if(DEFINED CACHE{${key}})
    set(sdk_flags "$CACHE{${key}}")
  elseif(NOT ARGN MATCHES "(^|;)(-nogpuinc|--no-offload-inc)")
    _hipwright_check_sdk_headers(${ARGN})
    if(sdk_fault STREQUAL "")
      set(${key} "${sdk_flags}" CACHE INTERNAL "")
    endif()
  endif()
  if(sdk_flags MATCHES "--gcc-install-dir=([^;]+)")
    _hipwright_notice("The newest GCC has no C++ headers, so HIP uses those of ${CMAKE_MATCH_1}.")
  endif()
  _hipwright_propagate(sdk_flags sdk_fault)
endfunction()
