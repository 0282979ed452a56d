# Asks the compiler in sdk_command what it can build, and explains what it cannot.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Gpus.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Probe.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Support.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Words.cmake")

# Gives "buildable", "unknown" (to clang), "no_bitcode", or the errors of any other failure.
function(_hipwright_architecture_status out architecture)
  list(GET sdk_command 0 compiler)
  _hipwright_result_key(key "${architecture}" ${sdk_command} FILES "${compiler}" "${sdk_bitcode}")
  if(DEFINED CACHE{${key}})
    set(${out} "$CACHE{${key}}" PARENT_SCOPE)
    return()
  endif()
  _hipwright_probe_kernel(${sdk_command} --no-offload-arch=all "--offload-arch=${architecture}")
  if(probe_passed)
    set(status buildable)
  elseif(probe_output MATCHES "invalid target ID|unsupported HIP gpu architecture")
    set(status unknown)
  elseif(probe_output MATCHES "cannot find ROCm device library for")
    set(status no_bitcode)
  else()
    # Not kept: the cure, such as a missing tool, may touch nothing in the key.
    _hipwright_probe_errors(${out})
    _hipwright_propagate(${out})
    return()
  endif()
  set(${key} ${status} CACHE INTERNAL "")
  set(${out} ${status} PARENT_SCOPE)
endfunction()

function(_hipwright_nearest_architecture out word)
  _hipwright_known_gpu_names(names)
  _hipwright_sort_by_likeness(names "${word}" ${names})
  set(${out} "" PARENT_SCOPE)
  foreach(name IN LISTS names)
    _hipwright_gpu_group(members ${name})
    set(first ${members} ${name})
    list(GET first 0 first)
    _hipwright_architecture_status(status ${first})
    if(status STREQUAL "buildable" OR name STREQUAL "native")
      set(${out} " The nearest value that this SDK can build is ${name}." PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Gives the cause and the fix for an architecture whose status is not "buildable".
function(_hipwright_explain_architecture out architecture status)
  string(REGEX REPLACE ":.*" "" processor "${architecture}")
  set(clang "clang ${sdk_compiler_version}")
  if(status STREQUAL "unknown" AND NOT processor STREQUAL architecture)
    _hipwright_architecture_status(status "${processor}")
    if(status STREQUAL "buildable")
      string(REPLACE "${processor}:" "" features "${architecture}")
      set(nearest "${architecture}+")
      _hipwright_architecture_status(status "${nearest}")
      if(NOT status STREQUAL "buildable")
        set(nearest "${processor}")
      endif()
      string(
        CONCAT text
        "${processor} does not have the feature setting '${features}'. Only some processors have xnack or sramecc, "
        "and each is followed by + or -. The nearest value that this SDK can build is ${nearest}."
      )
      set(${out} "${text}" PARENT_SCOPE)
      return()
    endif()
  endif()

  if(NOT status MATCHES "^(unknown|no_bitcode)$")
    if(processor STREQUAL "amdgcnspirv" AND status MATCHES "unable to execute|spirv")
      set(
        text
        "${clang} needs the translator llvm-spirv for it. Install llvm-spirv-${sdk_compiler_version}. It said:\n${status}"
      )
    else()
      string(
        CONCAT text
        "${clang} fails on an empty kernel for it:\n${status}\nCheck the HIP flags, and that the device libraries in "
        "'${sdk_bitcode}' (from ${sdk_bitcode_origin}) come from the same SDK as the compiler."
      )
    endif()
    set(${out} "${text}" PARENT_SCOPE)
    return()
  endif()

  _hipwright_known_gpu_names(known)
  if(status STREQUAL "no_bitcode")
    set(
      text
      "${clang} knows ${processor}, but this SDK has no device libraries (bitcode) for it. Install a newer ROCm."
    )
  elseif(processor IN_LIST known)
    set(text "${processor} is newer than this SDK's compiler, ${clang}. Install a newer ROCm.")
  else()
    set(text "neither ${clang} nor Hipwright knows a GPU or family of that name. Check the spelling.")
  endif()
  _hipwright_nearest_architecture(nearest "${processor}")
  if(text MATCHES "newer ROCm" AND nearest MATCHES "gfx[0-9a-f]+\\.$")
    string(APPEND nearest " That is another GPU, whose code does not run on this one.")
  endif()
  set(${out} "${text}${nearest}" PARENT_SCOPE)
endfunction()

# clang wants each feature named in all of a processor's target IDs, or in none. Gives the fault, or nothing.
function(_hipwright_check_target_ids out)
  set(${out} "" PARENT_SCOPE)
  foreach(architecture IN LISTS ARGN)
    string(REGEX MATCHALL "[^:]+" features "${architecture}")
    list(POP_FRONT features processor)
    list(TRANSFORM features REPLACE "[-+]$" "")
    list(SORT features)
    if(DEFINED first_${processor} AND NOT "${features}" STREQUAL "${features_${processor}}")
      string(
        CONCAT text
        "${first_${processor}} and ${architecture} cannot be built together: a feature must be named in all of a "
        "processor's target IDs, or in none. Keep one of them, or give both signs, as in gfx90a:xnack+ and gfx90a:xnack-."
      )
      set(${out} "${text}" PARENT_SCOPE)
    endif()
    set(first_${processor} "${architecture}")
    set(features_${processor} "${features}")
  endforeach()
endfunction()
