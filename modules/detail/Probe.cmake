# Asks the compiler directly: try_compile() needs an enabled language, and takes ten times as long.
include_guard(GLOBAL)

# Compiles a file of probes/ with the command that follows. Sets probe_passed and probe_output.
function(_hipwright_probe file)
  set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright")
  if(DEFINED _hipwright_scratch_dir)
    set(folder "${_hipwright_scratch_dir}")
  endif()
  file(MAKE_DIRECTORY "${folder}")
  # clang 15 leaves folders behind in the temporary folder.
  set(users_folder "$ENV{TMPDIR}")
  set(ENV{TMPDIR} "${folder}")
  execute_process(
    COMMAND ${ARGN} -w -Qunused-arguments -x hip "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/probes/${file}"
    WORKING_DIRECTORY "${folder}"
    RESULT_VARIABLE status
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
  )
  if(users_folder STREQUAL "")
    unset(ENV{TMPDIR})
  else()
    set(ENV{TMPDIR} "${users_folder}")
  endif()
  string(COMPARE EQUAL "${status}" 0 passed)
  set(probe_passed ${passed} PARENT_SCOPE)
  set(probe_output "${output}" PARENT_SCOPE)
endfunction()

# Builds an empty kernel without the HIP headers, which take seconds to parse.
macro(_hipwright_probe_kernel)
  _hipwright_probe(empty_kernel.hip ${ARGN} -nogpuinc --cuda-device-only -c -o probe.o)
endmacro()

# Gives the first lines of the last probe's errors, indented for a message.
function(_hipwright_probe_errors out)
  string(REPLACE ";" "," text "${probe_output}")
  string(REGEX REPLACE "[][]" "" text "${text}")
  string(REGEX MATCHALL "[^\n]*([Ee]rror( LNK[0-9]+)?:|ld(\\.[a-z]+)?: |undefined reference)[^\n]*" lines "${text}")
  if(lines)
    list(REMOVE_DUPLICATES lines)
    list(SUBLIST lines 0 4 lines)
    list(JOIN lines "\n" text)
  endif()
  _hipwright_indent(text)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
