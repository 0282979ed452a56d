# Runs a source's passes, and finds every file that they read.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Compiler.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Depfiles.cmake")

# The ordinary compile: all passes, in one run of the compiler.
function(_hipwright_compile_whole compile)
  _hipwright_call_hook(${compile})
  _hipwright_read(compile flags)
  _hipwright_flag_architectures(architectures "${compile_flags}")
  _hipwright_file_arguments(files ${compile})
  _hipwright_run_device_passes(device_files ${compile} "${compile_flags}" "${architectures};host" "${files}")
  _hipwright_return_after_failure()
  _hipwright_finish_depfile(${compile} "${device_files}")
endfunction()

function(_hipwright_call_hook compile)
  if(COMMAND _hipwright_before_compile)
    _hipwright_before_compile(${compile})
  endif()
endfunction()

# Adds files to the depfile that the host pass wrote.
function(_hipwright_finish_depfile compile files)
  _hipwright_read(compile depfile rule inputs)
  _hipwright_unescape(depfile "${compile_depfile}")
  set(host_files "")
  if(EXISTS "${depfile}")
    _hipwright_read_depfile(host_files "${compile_depfile}")
  endif()
  _hipwright_paths_to_rule_files(inputs "${compile_inputs}")
  list(PREPEND files ${host_files})
  list(APPEND files ${inputs})
  _hipwright_write_depfile("${compile_depfile}" "${compile_rule}" "${files}")
endfunction()

# Gives the flags that use the passes' precompiled headers, if the source has any.
function(_hipwright_precompiled_flags out compile passes)
  _hipwright_read(compile precompile)
  set(flags "")
  if(compile_precompile)
    _hipwright_precompile(flags ${compile} "${passes}")
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Compiles, and gives the files that the device passes read. Two kinds of cache need a scan first:
#   headers  an old ccache, which stores nothing for a compiler that prints
#   text     any cache where `clang -E` shows the host pass alone, as from clang 23 on: it would miss device-only edits
function(
  _hipwright_run_device_passes
  out
  compile
  flags
  passes
  files
)
  _hipwright_read(compile cache scan source_flags)
  if(compile_scan STREQUAL "" AND NOT compile_cache STREQUAL "" AND "--offload-new-driver" IN_LIST flags)
    set(compile_scan text)
  endif()
  if(";${flags};" MATCHES ";--(cuda|offload)-host-only;")
    _hipwright_run_compiler(output ${compile} "${flags};${compile_source_flags}" "" "${files}")
    _hipwright_relay_output("${output}")
    set(${out} "" PARENT_SCOPE)
    return()
  endif()

  list(APPEND flags ${compile_source_flags})
  _hipwright_precompiled_flags(own_flags ${compile} "${passes}")
  set(device_files "")
  set(digest "")
  if(compile_scan STREQUAL "headers" OR (compile_scan STREQUAL "text" AND "host" IN_LIST passes))
    _hipwright_scan_device_passes(device_files digest ${compile} "${flags}")
  endif()
  if(NOT compile_scan STREQUAL "headers")
    _hipwright_print_rule_flags(rule_flags device "${digest}")
    list(APPEND own_flags ${rule_flags})
  endif()
  _hipwright_run_compiler(output ${compile} "${flags}" "${own_flags}" "${files}")
  _hipwright_take_printed_rules(printed "${output}")
  list(APPEND device_files ${printed})
  _hipwright_read(compile failure)
  if(device_files STREQUAL "" AND compile_failure STREQUAL "")
    # The launcher kept the output to itself.
    _hipwright_scan_device_passes(device_files digest ${compile} "${flags}")
  endif()
  set(${out} "${device_files}" PARENT_SCOPE)
endfunction()

# Preprocesses the device passes. Gives the files that they read, and a digest of their text.
function(_hipwright_scan_device_passes files_out digest_out compile flags)
  _hipwright_read(compile source object)
  _hipwright_print_rule_flags(rule_flags device "")
  list(
    APPEND flags
    --cuda-device-only
    --gpu-bundle-output
    -w
    -E
    ${rule_flags}
    -o
    "${compile_object}.i"
    ${compile_source}
  )
  _hipwright_ask_compiler(status output errors ${compile} "${flags}")
  _hipwright_take_printed_rules(files "${output}")
  _hipwright_unescape(text "${compile_object}.i")
  if(status STREQUAL "0" AND EXISTS "${text}")
    file(MD5 "${text}" digest)
  else()
    # The compile will show the error, and must not come from the cache.
    string(RANDOM LENGTH 32 ALPHABET 0123456789abcdef digest)
  endif()
  file(REMOVE "${text}")
  set(${files_out} "${files}" PARENT_SCOPE)
  set(${digest_out} "${digest}" PARENT_SCOPE)
endfunction()
