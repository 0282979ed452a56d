# Finds the folder that holds an SDK's HIP headers and runtime. It only looks at files.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Support.cmake")

# Cleans a path as a user or another system wrote it.
function(_hipwright_clean_path out text)
  string(REGEX REPLACE "^[ \t\r\n\"]+|[ \t\r\n\"]+$" "" path "${text}")
  string(REPLACE "\\" "/" path "${path}")
  if(NOT path STREQUAL "")
    get_filename_component(path "${path}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# /opt/rocm is usually a link, so one SDK has several names.
function(_hipwright_is_same_folder out left right)
  get_filename_component(left "${left}" REALPATH)
  get_filename_component(right "${right}" REALPATH)
  string(COMPARE EQUAL "${left}" "${right}" same)
  set(${out} ${same} PARENT_SCOPE)
endfunction()

# Gives the HIP version under a root, or nothing where there is no SDK.
function(_hipwright_hip_version out root)
  set(version "")
  if(EXISTS "${root}/include/hip/hip_version.h")
    file(STRINGS "${root}/include/hip/hip_version.h" version REGEX "^#define HIP_VERSION_(MAJOR|MINOR|PATCH) ")
    string(REGEX MATCHALL "[0-9]+" version "${version}")
    list(JOIN version "." version)
  endif()
  set(${out} "${version}" PARENT_SCOPE)
endfunction()

# Gives the SDK that a program lies in, or nothing.
function(_hipwright_root_around out program)
  set(${out} "" PARENT_SCOPE)
  if(NOT EXISTS "${program}")
    return()
  endif()
  file(REAL_PATH "${program}" target)
  foreach(folder IN ITEMS "${program}" "${target}")
    # The deepest layout is Fedora's lib64/rocm/llvm/bin.
    foreach(level RANGE 4)
      cmake_path(GET folder PARENT_PATH folder)
      if(EXISTS "${folder}/include/hip/hip_version.h")
        set(${out} "${folder}" PARENT_SCOPE)
        # A link in /usr/bin may lead to an SDK elsewhere.
        if(NOT folder STREQUAL "/usr")
          return()
        endif()
        break()
      endif()
    endforeach()
  endforeach()
endfunction()

# Gives the folder that an environment variable names, if it holds one of the files that follow.
# A variable left from an old install is reported in sdk_warnings.
function(_hipwright_environment_folder out variable)
  _hipwright_clean_path(folder "$ENV{${variable}}")
  set(${out} "" PARENT_SCOPE)
  foreach(file IN LISTS ARGN)
    if(folder STREQUAL "" OR EXISTS "${folder}/${file}")
      set(${out} "${folder}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  string(
    APPEND sdk_warnings
    "The environment variable ${variable} is '$ENV{${variable}}', which has no ${ARGV2}, so it is ignored. "
    "Unset it, or point it at a current install.\n"
  )
  _hipwright_propagate(sdk_warnings)
endfunction()

function(_hipwright_offer_roots origin)
  foreach(root IN LISTS ARGN)
    _hipwright_clean_path(root "${root}")
    if(NOT root STREQUAL "" AND NOT root IN_LIST roots)
      list(APPEND roots "${root}")
      list(APPEND origins "${origin}")
    endif()
  endforeach()
  _hipwright_propagate(roots origins)
endfunction()

function(_hipwright_first_existing out)
  set(${out} "" PARENT_SCOPE)
  foreach(candidate IN LISTS ARGN)
    if(EXISTS "${candidate}")
      set(${out} "${candidate}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Gives the folder that an environment variable names, unless that is part of another SDK than the one in sdk_root.
function(_hipwright_environment_part out variable file)
  _hipwright_environment_folder(folder ${variable} ${file} ${ARGN})
  # clang's resource folder lies deeper in an SDK than any program.
  string(REGEX REPLACE "/lib/clang/.*" /lib/clang part "${folder}/${file}")
  _hipwright_root_around(owner "${part}")
  _hipwright_is_same_folder(is_ours "${owner}" "${sdk_root}")
  if(NOT folder STREQUAL "" AND NOT is_ours AND NOT owner MATCHES "^(/usr)?$")
    string(
      APPEND sdk_warnings
      "The environment variable ${variable} is '$ENV{${variable}}', which is part of the SDK in ${owner}, not of the "
      "one in ${sdk_root} (from ${sdk_root_origin}), so it is ignored. Unset it.\n"
    )
    set(folder "")
  endif()
  set(${out} "${folder}" PARENT_SCOPE)
  _hipwright_propagate(sdk_warnings)
endfunction()

function(_hipwright_glob_newest_first out)
  file(GLOB matches ${ARGN})
  list(SORT matches COMPARE NATURAL ORDER DESCENDING)
  set(${out} "${matches}" PARENT_SCOPE)
endfunction()

# /usr holds most programs, so one that lies there says nothing about which SDK the user prefers.
function(_hipwright_offer_root_around origin program)
  _hipwright_root_around(root "${program}")
  if(NOT root STREQUAL "/usr")
    _hipwright_offer_roots("${origin}" "${root}")
  endif()
  _hipwright_propagate(roots origins)
endfunction()

function(_hipwright_offer_roots_on_path)
  cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST path)
  foreach(folder IN LISTS path)
    if(EXISTS "${folder}/rocm-sdk" OR EXISTS "${folder}/rocm-sdk.exe")
      execute_process(COMMAND "${folder}/rocm-sdk" path --root OUTPUT_VARIABLE root ERROR_QUIET)
      if(root STREQUAL "")
        string(APPEND sdk_warnings "${folder}/rocm-sdk names no SDK. Run: pip install \"rocm[devel]\"\n")
      endif()
      _hipwright_offer_roots("rocm-sdk" "${root}")
    endif()
    foreach(program amdclang++ hipconfig hipcc hipcc.exe)
      _hipwright_offer_root_around(PATH "${folder}/${program}")
    endforeach()
  endforeach()
  _hipwright_propagate(roots origins sdk_warnings)
endfunction()

# Offers the folders that installers use, in the file system that starts at `top`.
function(_hipwright_offer_install_folders top)
  _hipwright_glob_newest_first(versioned "${top}/opt/rocm/core-*" "${top}/opt/rocm-*")
  _hipwright_offer_roots("a usual place" "${top}/opt/rocm" ${versioned} "${top}/usr/local" "${top}/usr")
  _hipwright_propagate(roots origins)
endfunction()

# Adds the places where an SDK may be when nobody said where it is to roots and origins.
function(_hipwright_offer_usual_roots)
  cmake_path(CONVERT "$ENV{CMAKE_PREFIX_PATH}" TO_CMAKE_PATH_LIST prefixes)
  _hipwright_offer_roots("CMAKE_PREFIX_PATH" ${CMAKE_PREFIX_PATH} ${prefixes})

  set(tops ${CMAKE_FIND_ROOT_PATH} ${CMAKE_SYSROOT})
  if(NOT CMAKE_FIND_ROOT_PATH_MODE_PACKAGE STREQUAL "NEVER")
    foreach(top IN LISTS tops)
      _hipwright_offer_install_folders("${top}")
    endforeach()
  endif()

  if(NOT tops OR NOT CMAKE_FIND_ROOT_PATH_MODE_PACKAGE STREQUAL "ONLY")
    _hipwright_offer_root_around("the C++ compiler's location" "${CMAKE_CXX_COMPILER}")
    _hipwright_offer_roots_on_path()
    if(DEFINED ENV{ProgramFiles})
      _hipwright_clean_path(programs "$ENV{ProgramFiles}")
      _hipwright_glob_newest_first(versioned "${programs}/AMD/ROCm/*")
      _hipwright_offer_roots("a usual place" ${versioned})
    endif()
    _hipwright_offer_install_folders("")
  endif()
  _hipwright_propagate(roots origins sdk_warnings)
endfunction()

# Lists the roots that the user named, as roots and origins, the strongest first.
function(_hipwright_offer_named_roots compiler flags)
  foreach(option --hip-path --rocm-path)
    if(";${flags}" MATCHES ".*;${option}=([^;]+)")
      _hipwright_offer_roots("${option} in the flags" "${CMAKE_MATCH_1}")
    endif()
  endforeach()
  _hipwright_offer_roots(ROCmSDK_ROOT "${ROCmSDK_ROOT}")
  # The SDK's packages, and many projects, copy the environment's value into this variable, stale or not.
  if(NOT "${ROCM_PATH}" STREQUAL "$ENV{ROCM_PATH}" OR "${ROCM_PATH}" STREQUAL "$CACHE{ROCM_PATH}")
    _hipwright_offer_roots(ROCM_PATH "${ROCM_PATH}")
  endif()
  _hipwright_offer_roots("an earlier configure" "$CACHE{_HIPWRIGHT_SDK_ROOT}")
  _hipwright_offer_root_around("the compiler's location" "${compiler}")

  foreach(variable ROCmSDK_ROOT HIP_PATH ROCM_PATH)
    # Spack and Nix give HIP a prefix of its own, and ROCM_PATH another.
    if(variable STREQUAL "ROCM_PATH" AND EXISTS "$ENV{HIP_PATH}/include/hip" AND IS_DIRECTORY "$ENV{ROCM_PATH}")
      continue()
    endif()
    _hipwright_environment_folder(root ${variable} include/hip/hip_version.h core/include/hip/hip_version.h)
    _hipwright_offer_roots("${variable} in the environment" ${root})
  endforeach()

  _hipwright_clean_path(folder "$ENV{HIP_CLANG_PATH}")
  _hipwright_offer_root_around("HIP_CLANG_PATH in the environment" "${folder}/clang++")
  # Unlike a clang, a hipcc in /usr belongs to the SDK there.
  _hipwright_is_hipcc(is_hipcc "${compiler}")
  if(is_hipcc)
    _hipwright_root_around(root "${compiler}")
    _hipwright_offer_roots("the compiler's location" "${root}")
  endif()
  _hipwright_propagate(roots origins sdk_warnings)
endfunction()

# Sets sdk_version and sdk_library for sdk_root, which may move to its core folder. Gives its problem, or nothing.
function(_hipwright_examine_root out minimum)
  if(NOT minimum VERSION_GREATER 5.2)
    set(minimum 5.2)
  endif()
  if(EXISTS "${sdk_root}/core/include/hip")
    string(APPEND sdk_root /core)
  endif()
  _hipwright_hip_version(sdk_version "${sdk_root}")
  _hipwright_find_runtime(sdk_library "${sdk_root}")
  set(is_wanted TRUE)
  if(sdk_for_find_package AND NOT sdk_version STREQUAL "")
    find_package_check_version("${sdk_version}" is_wanted HANDLE_VERSION_RANGE)
  endif()

  set(problem "")
  if(NOT IS_DIRECTORY "${sdk_root}")
    set(problem "does not exist")
  elseif(sdk_version STREQUAL "")
    set(problem "has no include/hip/hip_version.h")
  elseif(sdk_version VERSION_LESS minimum)
    set(problem "has HIP ${sdk_version}, and ${minimum} or later is needed")
  elseif(NOT is_wanted)
    set(problem "has HIP ${sdk_version}, and ${ROCmSDK_FIND_VERSION_COMPLETE} is needed")
  elseif(sdk_library STREQUAL "" AND NOT sdk_for_nvidia)
    set(problem "has HIP's headers but not its runtime library, amdhip64")
  endif()
  set(${out} "${problem}" PARENT_SCOPE)
  _hipwright_propagate(sdk_root sdk_version sdk_library)
endfunction()

# Sets sdk_root, sdk_root_origin, sdk_version and sdk_library, or sdk_fault.
function(_hipwright_find_sdk_root compiler flags minimum)
  set(roots "")
  set(origins "")
  _hipwright_offer_named_roots("${compiler}" "${flags}")
  list(LENGTH roots named)
  if(named EQUAL 0)
    _hipwright_offer_usual_roots()
  endif()
  _hipwright_propagate(sdk_warnings)

  set(tried "")
  foreach(sdk_root sdk_root_origin IN ZIP_LISTS roots origins)
    _hipwright_examine_root(problem "${minimum}")
    if(problem STREQUAL "")
      _hipwright_propagate(sdk_root sdk_root_origin sdk_version sdk_library)
      return()
    endif()
    if(named GREATER 0)
      string(
        CONCAT sdk_fault
        "The SDK root '${sdk_root}' (from ${sdk_root_origin}) ${problem}. Name a complete ROCm install with "
        "-DROCmSDK_ROOT=<folder>, or remove that setting to have one searched for (cmake --fresh forgets earlier ones)."
      )
      _hipwright_propagate(sdk_fault)
      return()
    endif()
    string(APPEND tried "  ${sdk_root} ${problem}\n")
  endforeach()

  string(
    CONCAT sdk_fault
    "No usable ROCm SDK was found. Tried:\n${tried}"
    "Install one (Debian and Ubuntu: hipcc libamdhip64-dev, Fedora: rocm-hip-devel, Arch: rocm-hip-sdk), "
    "or name its folder with -DROCmSDK_ROOT=<folder>."
  )
  _hipwright_propagate(sdk_fault)
endfunction()

# Not find_library(): no language may be enabled yet, so CMake would not know the multiarch folder.
function(_hipwright_find_runtime out root)
  file(GLOB any "${root}/lib/*-linux-*/libamdhip64.so")
  set(multiarch "${root}/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-gnu/libamdhip64.so" ${any})
  _hipwright_first_existing(library "${root}/lib/libamdhip64.so" "${root}/lib64/libamdhip64.so" ${multiarch} "${root}/lib/amdhip64.lib")
  set(${out} "${library}" PARENT_SCOPE)
endfunction()
