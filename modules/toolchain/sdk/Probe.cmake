# Asks the compiler directly: try_compile() needs an enabled language, and takes ten times as long.

_hipwright_record_type(PROBES folder)

# Compiles a file of probes/, or one with a full path, with the command that follows.
function(_hipwright_probe passed_out output_out file)
  _hipwright_may_be_unset(TMPDIR)
  # The doctor has no build folder, and names another.
  _hipwright_get(folder _HIPWRIGHT_PROBES folder)
  if(folder STREQUAL "")
    set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright")
  endif()
  file(MAKE_DIRECTORY "${folder}")
  cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/probes")
  # clang 15 leaves folders behind in the temporary folder. The path is relative, since clang replaces each % in it.
  set(users_folder "$ENV{TMPDIR}")
  set(ENV{TMPDIR} .)
  execute_process(
    COMMAND ${ARGN} -w -Qunused-arguments -x hip "${file}"
    WORKING_DIRECTORY "${folder}"
    RESULT_VARIABLE status
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
    ENCODING UTF-8
  )
  if(users_folder STREQUAL "")
    unset(ENV{TMPDIR})
  else()
    set(ENV{TMPDIR} "${users_folder}")
  endif()
  string(COMPARE EQUAL "${status}" 0 passed)
  set(${passed_out} "${passed}" PARENT_SCOPE)
  set(${output_out} "${output}" PARENT_SCOPE)
endfunction()

# Builds an empty kernel without the HIP headers, which take seconds to parse.
function(_hipwright_probe_kernel passed_out output_out)
  _hipwright_probe(passed output empty_kernel.hip ${ARGN} -nogpuinc --cuda-device-only -c -o probe.o)
  set(${passed_out} "${passed}" PARENT_SCOPE)
  set(${output_out} "${output}" PARENT_SCOPE)
endfunction()

# Gives the first lines of a probe's errors, indented for a message.
function(_hipwright_probe_errors out output)
  string(REPLACE ";" "," text "${output}")
  string(REGEX REPLACE "[][]" "" text "${text}")
  string(REGEX MATCHALL "[^\n]*([Ee]rror( LNK[0-9]+)?:|ld(\\.[a-z]+)?: |undefined reference)[^\n]*" lines "${text}")
  if(lines)
    list(REMOVE_DUPLICATES lines)
    list(SUBLIST lines 0 4 lines)
    list(JOIN lines "\n" text)
  endif()
  _hipwright_indent(text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Gives the cause and the fix for errors that come from a flag or a missing program, or nothing for any others.
function(_hipwright_probe_cause out sdk errors)
  _hipwright_read(sdk compiler_version tool_dir)
  set(cause "")
  if(errors MATCHES "unknown argument:? '(-parallel-jobs[^']*)'")
    string(
      CONCAT cause
      "${CMAKE_MATCH_1} is a flag of AMD's own clang, and this is LLVM's. Remove it from the HIP flags. "
      "-DHIPWRIGHT_SPLIT_ARCHITECTURES=ON compiles the architectures in parallel with any clang."
    )
  elseif(errors MATCHES "(unknown argument|unsupported option|invalid [a-z ]*value '[^']*' in):? '([^']+)'")
    set(cause "clang ${sdk_compiler_version} does not take ${CMAKE_MATCH_2} here. Correct or remove that flag.")
  elseif(errors MATCHES "unable to execute command: (Executable|posix_spawn|No such)|unable to find 'llvm-objcopy'")
    # Newer clangs do not say which program they missed.
    set(programs lld clang-offload-bundler llvm-objcopy)
    set(packages lld clang-tools llvm)
    foreach(program package IN ZIP_LISTS programs packages)
      file(GLOB found "${sdk_tool_dir}/${program}" "${sdk_tool_dir}/${program}.exe")
      if(NOT EXISTS "${found}")
        string(
          APPEND cause
          "The program ${program} is missing from ${sdk_tool_dir}. Install the one that belongs to this clang "
          "(Debian and Ubuntu: ${package}-${sdk_compiler_version}). "
        )
      endif()
    endforeach()
  endif()
  string(STRIP "${cause}" cause)
  set(${out} "${cause}" PARENT_SCOPE)
endfunction()

# Gives the flags that link a probe that is to run with the SDK's runtime.
function(_hipwright_probe_link_flags out sdk)
  _hipwright_read(sdk library_dir)
  set(flags --hip-link "-L${sdk_library_dir}" -lamdhip64)
  if(NOT CMAKE_HOST_WIN32)
    list(APPEND flags -Xlinker -rpath -Xlinker "${sdk_library_dir}")
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()
