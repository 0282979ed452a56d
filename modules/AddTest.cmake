include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/detail/TestGpus.cmake")

#[=[.md:
## hipwright_add_test

```cmake
hipwright_add_test(NAME <name> COMMAND <command> [<argument>...]
                   [GPUS <count>] [PERCENT <share>] [WORKING_DIRECTORY <folder>]
                   [CONFIGURATIONS <name>...])
```

Adds a test that needs `GPUS` GPUs (default 1) and `PERCENT` of each (1 to 100, default 100). Under `ctest -j`,
tests share a GPU while their shares fit. A test of several GPUs holds at least 51% of each, which keeps them
distinct. Each test sees only the GPUs that it was given, through `HIP_VISIBLE_DEVICES`
(`CUDA_VISIBLE_DEVICES` in a build for NVIDIA). With too few GPUs it is skipped, and says why.
Call `enable_testing()` as for any test. The skip uses the test's `SKIP_REGULAR_EXPRESSION`, so add a pattern of your
own with `set_property(TEST ... APPEND ...)`.

GPUs are counted when `ctest` starts, within the device numbers in `HIP_VISIBLE_DEVICES` if that is set.
To choose them yourself, give `ctest` a `--resource-spec-file` with the resource `gpus`, a device number as each `id`,
and 100 `slots`.

If a test wants more GPUs than a machine has, and that machine has at least one, configure on that machine. CTest
otherwise reports the test as not run.
#]=]
function(hipwright_add_test)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "NAME;GPUS;PERCENT;WORKING_DIRECTORY" "COMMAND;CONFIGURATIONS")
  string(
    CONCAT usage
    "NAME <name> COMMAND <command> [<argument>...] [GPUS <count>] [PERCENT <share>] [WORKING_DIRECTORY <folder>] "
    "[CONFIGURATIONS <name>...]"
  )
  _hipwright_reject_stray_arguments(hipwright_add_test "${usage}")
  if(NOT DEFINED arg_NAME OR NOT DEFINED arg_COMMAND)
    message(
      FATAL_ERROR
      "Hipwright: hipwright_add_test() needs NAME and COMMAND. Write:\n  hipwright_add_test(${usage})"
    )
  endif()
  _hipwright_parse_test_number(GPUS 1 64)
  _hipwright_parse_test_number(PERCENT 100 100)
  if(NOT DEFINED arg_WORKING_DIRECTORY)
    set(arg_WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  endif()

  # CTest could serve two small shares from one GPU, and this test needs different ones.
  if(arg_GPUS GREATER 1 AND arg_PERCENT LESS 51)
    set(arg_PERCENT 51)
  endif()

  set(vendor amd)
  if(
    CMAKE_HIP_COMPILER_ID STREQUAL "NVIDIA"
    OR (CMAKE_CUDA_COMPILER_LOADED AND NOT HIPWRIGHT_HIP_ENABLED AND NOT CMAKE_HIP_COMPILER_LOADED)
  )
    set(vendor nvidia)
  endif()
  _hipwright_write_gpu_test_setup(setup ${vendor})

  # Each word is passed by name, because a list would lose empty ones and split others at semicolons.
  set(references "")
  set(keyword "")
  math(EXPR last "${ARGC} - 1")
  foreach(position RANGE ${last})
    if(ARGV${position} MATCHES "^(NAME|COMMAND|GPUS|PERCENT|WORKING_DIRECTORY|CONFIGURATIONS)$")
      set(keyword ${CMAKE_MATCH_1})
    elseif(ARGV${position} STREQUAL "COMMAND_EXPAND_LISTS")
      message(
        FATAL_ERROR
        "Hipwright: hipwright_add_test() does not take COMMAND_EXPAND_LISTS. Give the words one by one."
      )
    elseif(keyword STREQUAL "COMMAND")
      if(references STREQUAL "")
        _hipwright_test_program(ARGV${position} "${ARGV${position}}")
      endif()
      string(APPEND references " \":\${ARGV${position}}\"")
    endif()
  endforeach()
  set(
    runner
    "${CMAKE_COMMAND}"
    "-DSETUP=${setup}"
    -DGPUS=${arg_GPUS}
    -P
    "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/scripts/RunGpuTest.cmake"
  )
  if(DEFINED arg_CONFIGURATIONS)
    string(APPEND references " CONFIGURATIONS \${arg_CONFIGURATIONS}")
  endif()
  cmake_language(EVAL CODE "add_test(NAME \"\${arg_NAME}\" COMMAND \${runner} -- ${references})")
  set_tests_properties(
    "${arg_NAME}"
    PROPERTIES WORKING_DIRECTORY "${arg_WORKING_DIRECTORY}" SKIP_REGULAR_EXPRESSION "Hipwright: skipped, because"
  )

  # CTest fails a test that asks for more than there is, and this one should be skipped.
  set(present 0)
  if(arg_GPUS GREATER 1)
    _hipwright_test_gpu_ids(ids ${vendor} "${ROCmSDK_TOOL_DIR}" "${ROCmSDK_ROOT_DIR}/bin")
    list(LENGTH ids present)
  endif()
  if(present EQUAL 0 OR present GREATER_EQUAL arg_GPUS)
    set_property(TEST "${arg_NAME}" PROPERTY RESOURCE_GROUPS "${arg_GPUS},gpus:${arg_PERCENT}")
  endif()
endfunction()

# As in add_test(), a name stands for the executable target that has it, even one that is created later.
function(_hipwright_test_program out name)
  if(name MATCHES "^[-A-Za-z0-9_.:+]+$")
    set(is_target "$<BOOL:$<$<TARGET_EXISTS:${name}>:$<STREQUAL:$<TARGET_PROPERTY:${name},TYPE>,EXECUTABLE>>>")
    set(${out} "$<${is_target}:$<TARGET_FILE:${name}>>$<$<NOT:${is_target}>:${name}>" PARENT_SCOPE)
  endif()
endfunction()

function(_hipwright_parse_test_number keyword default largest)
  if(NOT DEFINED arg_${keyword})
    set(arg_${keyword} ${default} PARENT_SCOPE)
  elseif(arg_${keyword} MATCHES "^ *0*([1-9][0-9]*) *%? *$" AND CMAKE_MATCH_1 LESS_EQUAL largest)
    set(arg_${keyword} ${CMAKE_MATCH_1} PARENT_SCOPE)
  else()
    message(
      FATAL_ERROR
      "Hipwright: ${keyword} of the test ${arg_NAME} is '${arg_${keyword}}'. Give a whole number from 1 to ${largest}."
    )
  endif()
endfunction()

# Gives the script that finds the GPUs at test time, and has CTest read it before this directory's tests.
function(_hipwright_write_gpu_test_setup out vendor)
  set(setup "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/gpu-tests-${vendor}.cmake")
  get_directory_property(included TEST_INCLUDE_FILES)
  if(NOT setup IN_LIST included)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/detail/gpu-tests.cmake.in" "${setup}" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${setup}")
  endif()
  set(${out} "${setup}" PARENT_SCOPE)
endfunction()
