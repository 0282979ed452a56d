# TheRock's wheels. The SDK lies deep in site-packages, and the environment's bin has scripts that start its programs.
_hipwright_include(toolchain/sdk/Layouts toolchain/sdk/Paths toolchain/sdk/Record)

_hipwright_layout(pip FIND_ROOTS_ON_PATH _hipwright_ask_rocm_sdk FIND_ROOT_OF_PROGRAM _hipwright_root_of_pip_script)

function(_hipwright_ask_rocm_sdk out sdk folder)
  set(${out} "" PARENT_SCOPE)
  _hipwright_first_existing(tool "${folder}/rocm-sdk" "${folder}/rocm-sdk.exe")
  if(tool STREQUAL "")
    return()
  endif()
  _hipwright_result_key(key rocm-sdk FILES "${tool}")
  _hipwright_may_be_unset(${key})
  if(NOT IS_DIRECTORY "$CACHE{${key}}")
    execute_process(
      COMMAND "${CMAKE_COMMAND}" -E env PYTHONIOENCODING=utf-8 "${tool}" path --root
      OUTPUT_VARIABLE root
      ERROR_QUIET
      ENCODING UTF-8
    )
    _hipwright_clean_path(root "${root}")
    if(root STREQUAL "")
      _hipwright_add_sdk_warning(${sdk} "${folder}/rocm-sdk names no SDK. Run: pip install \"rocm[devel]\"")
    endif()
    set(${key} "${root}" CACHE INTERNAL "")
  endif()
  set(${out} "$CACHE{${key}}" PARENT_SCOPE)
endfunction()

function(_hipwright_root_of_pip_script out sdk program)
  set(root "")
  get_filename_component(script "${program}" REALPATH)
  if(script MATCHES "^(.*)/(amdclang|hipcc)[^/]*$")
    _hipwright_ask_rocm_sdk(root ${sdk} "${CMAKE_MATCH_1}")
  endif()
  set(${out} "${root}" PARENT_SCOPE)
endfunction()
