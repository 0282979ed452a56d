# Asks an SDK's compiler what it can build, and explains what it cannot.
_hipwright_include(toolchain/architectures/Gpus toolchain/sdk/Probe)

# Gives the flags that the architectures which follow need, besides their names.
function(_hipwright_architecture_flags out sdk)
  _hipwright_read(sdk compiler_version command)
  set(${out} "" PARENT_SCOPE)
  # Generic targets came with version 6 of the format, which is the default from clang 21.
  if(sdk_compiler_version MATCHES "^(18|19|20)$" AND ARGN MATCHES "-generic")
    set(${out} -mcode-object-version=6 PARENT_SCOPE)
    if(sdk_command MATCHES ".*;(-mcode-object-version=[0-9]+)")
      set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
    endif()
  endif()
endfunction()

# Gives "buildable", "unknown" (to clang), "no_bitcode", or the errors of any other failure.
function(_hipwright_architecture_status out sdk architecture)
  _hipwright_read(sdk command bitcode)
  list(GET sdk_command 0 compiler)
  _hipwright_result_key(key "${architecture}" ${sdk_command} FILES "${compiler}" "${sdk_bitcode}")
  if(DEFINED CACHE{${key}})
    set(${out} "$CACHE{${key}}" PARENT_SCOPE)
    return()
  endif()
  _hipwright_architecture_flags(flags ${sdk} "${architecture}")
  _hipwright_probe_kernel(passed output ${sdk_command} ${flags} --no-offload-arch=all "--offload-arch=${architecture}")
  if(passed)
    set(status buildable)
  elseif(output MATCHES "invalid target ID|unsupported HIP gpu architecture|invalid integral value '6'")
    set(status unknown)
  elseif(output MATCHES "cannot find ROCm device library for")
    set(status no_bitcode)
  else()
    # Not kept: the cure, such as a missing tool, may touch nothing in the key.
    _hipwright_probe_errors(errors "${output}")
    set(${out} "${errors}" PARENT_SCOPE)
    return()
  endif()
  set(${key} ${status} CACHE INTERNAL "")
  set(${out} "${status}" PARENT_SCOPE)
endfunction()

function(_hipwright_nearest_architecture out sdk value)
  _hipwright_known_gpu_names(names)
  _hipwright_sort_by_distance(names "${value}" ${names})
  set(${out} "" PARENT_SCOPE)
  foreach(name IN LISTS names)
    _hipwright_gpu_group(members ${name})
    list(APPEND members ${name})
    list(GET members 0 first)
    _hipwright_architecture_status(status ${sdk} ${first})
    if(status STREQUAL "buildable" OR name STREQUAL "native")
      set(${out} " The nearest value that this SDK can build is ${name}." PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# For a target ID that clang refuses, though it builds the processor.
function(_hipwright_explain_features out sdk architecture processor)
  string(REPLACE "${processor}:" "" features "${architecture}")
  set(nearest "${architecture}+")
  _hipwright_architecture_status(status ${sdk} "${nearest}")
  if(NOT status STREQUAL "buildable")
    set(nearest "${processor}")
  endif()
  string(
    CONCAT text
    "${processor} does not have the feature setting '${features}'. Only some processors have xnack or sramecc, "
    "and each is followed by + or -. The nearest value that this SDK can build is ${nearest}."
  )
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# For a processor that clang or the device libraries lack.
function(_hipwright_explain_processor out sdk processor status)
  _hipwright_read(sdk compiler_version)
  set(clang "clang ${sdk_compiler_version}")
  _hipwright_known_gpu_names(known)
  if(processor MATCHES "^gfx94[01]$" AND sdk_compiler_version GREATER 17)
    set(
      ${out}
      "${processor} was an early MI300, and is retired: this SDK no longer has it. Build for gfx942."
      PARENT_SCOPE
    )
    return()
  elseif(status STREQUAL "no_bitcode")
    set(
      text
      "${clang} knows ${processor}, but this SDK has no device libraries (bitcode) for it. Install a newer ROCm."
    )
  elseif(processor IN_LIST known)
    set(text "${processor} is newer than this SDK's compiler, ${clang}. Install a newer ROCm.")
  else()
    set(text "neither ${clang} nor Hipwright knows a GPU or family of that name. Check the spelling.")
  endif()
  _hipwright_nearest_architecture(nearest ${sdk} "${processor}")
  if(text MATCHES "newer ROCm" AND nearest MATCHES "gfx[0-9a-f]+\\.$")
    string(APPEND nearest " That is another GPU, whose code does not run on this one.")
  endif()
  set(${out} "${text}${nearest}" PARENT_SCOPE)
endfunction()

# For any other failure of the empty kernel.
function(_hipwright_explain_errors out sdk processor errors)
  _hipwright_read(sdk compiler compiler_version flags bitcode bitcode_origin)
  set(clang "clang ${sdk_compiler_version}")
  _hipwright_probe_cause(cause ${sdk} "${errors}")
  if(cause STREQUAL "")
    _hipwright_probe_kernel(passes_alone output "${sdk_compiler}" ${sdk_flags} "--offload-arch=${processor}")
    if(passes_alone)
      string(
        CONCAT cause
        "It builds without your HIP flags, so one of them is the cause. Remove it, or keep it from the device with "
        "-Xarch_host in front."
      )
    else()
      string(
        CONCAT cause
        "Check the HIP flags, and that the device libraries in '${sdk_bitcode}' (from ${sdk_bitcode_origin}) come from "
        "the same SDK as the compiler."
      )
    endif()
  endif()
  if(processor STREQUAL "amdgcnspirv" AND errors MATCHES "unable to execute|spirv")
    set(
      text
      "${clang} needs the translator llvm-spirv for it. Install llvm-spirv-${sdk_compiler_version}. It said:\n${errors}"
    )
  else()
    set(text "${clang} fails on an empty kernel for it:\n${errors}\n${cause}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Gives the cause and the fix for an architecture that cannot be built, or nothing.
function(_hipwright_architecture_fault out sdk architecture)
  string(REGEX REPLACE ":.*" "" processor "${architecture}")
  _hipwright_architecture_status(status ${sdk} "${architecture}")
  if(status STREQUAL "buildable")
    set(${out} "" PARENT_SCOPE)
    return()
  elseif(status STREQUAL "unknown" AND NOT processor STREQUAL architecture)
    _hipwright_architecture_status(status ${sdk} "${processor}")
  endif()

  if(status STREQUAL "buildable")
    _hipwright_explain_features(text ${sdk} "${architecture}" "${processor}")
  elseif(status MATCHES "^(unknown|no_bitcode)$")
    _hipwright_explain_processor(text ${sdk} "${processor}" ${status})
  else()
    _hipwright_explain_errors(text ${sdk} "${processor}" "${status}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# clang wants each feature named in all of a processor's target IDs, or in none. Gives the fault, or nothing.
function(_hipwright_check_target_ids out)
  set(${out} "" PARENT_SCOPE)
  set(processors "")
  set(shapes "")
  foreach(architecture IN LISTS ARGN)
    string(REGEX MATCHALL "[^:]+" features "${architecture}")
    list(POP_FRONT features processor)
    list(TRANSFORM features REPLACE "[-+]$" "")
    list(SORT features)
    string(JOIN ":" shape "${processor}" ${features})
    list(FIND processors "${processor}" earlier)
    if(earlier GREATER -1 AND NOT shape IN_LIST shapes)
      list(GET ARGN ${earlier} first)
      string(
        CONCAT text
        "${first} and ${architecture} cannot be built together: a feature must be named in all of a "
        "processor's target IDs, or in none. Keep one of them, or give both signs, as in gfx90a:xnack+ and gfx90a:xnack-."
      )
      set(${out} "${text}" PARENT_SCOPE)
    endif()
    list(APPEND processors "${processor}")
    list(APPEND shapes "${shape}")
  endforeach()
endfunction()

# Gives a list that one command can build. Target IDs that cannot stand together become their processor, whose code runs
# in each of their modes.
function(_hipwright_compatible_architectures out names)
  list(REMOVE_DUPLICATES names)
  _hipwright_check_target_ids(fault ${names})
  while(fault MATCHES "^([^: ]+)")
    list(TRANSFORM names REPLACE "^${CMAKE_MATCH_1}:.*" "${CMAKE_MATCH_1}")
    list(REMOVE_DUPLICATES names)
    _hipwright_check_target_ids(fault ${names})
  endwhile()
  set(${out} "${names}" PARENT_SCOPE)
endfunction()
