# Creates a directory's setup (Records.cmake), and writes its script.
_hipwright_include(internals/ResourceSpec testing/Devices testing/EmulatedTests testing/Records testing/Resources)

_hipwright_record_type(TEST_MACHINE devices)

# Gives the current directory's setup.
function(_hipwright_test_setup out)
  _hipwright_may_be_unset(CMAKE_HIP_COMPILER_ID)
  set(vendor amd)
  if(
    "${CMAKE_HIP_COMPILER_ID}" STREQUAL "NVIDIA"
    OR
      (
        CMAKE_CUDA_COMPILER_LOADED
        AND NOT HIPWRIGHT_HIP_ENABLED
        AND NOT CMAKE_HIP_COMPILER_LOADED
        AND NOT _HIPWRIGHT_CUDA_IS_HIP
      )
  )
    set(vendor nvidia)
  endif()
  _hipwright_property(setup DIRECTORY PROPERTY _HIPWRIGHT_TEST_SETUP_${vendor})
  if(setup STREQUAL "")
    _hipwright_create_test_setup(setup ${vendor})
    set_property(DIRECTORY PROPERTY _HIPWRIGHT_TEST_SETUP_${vendor} ${setup})
  endif()
  set(${out} "${setup}" PARENT_SCOPE)
endfunction()

function(_hipwright_create_test_setup out vendor)
  _hipwright_may_be_unset(CMAKE_HIP_ARCHITECTURES GPU_TARGETS HIPWRIGHT_TESTS_MUST_RUN ROCmSDK_TOOL_DIR)
  _hipwright_may_be_unset(ROCmSDK_ROOT_DIR WIN32 CMAKE_CROSSCOMPILING)
  _hipwright_record(setup TEST_SETUP)
  set(${out} "${setup}" PARENT_SCOPE)
  set(architectures "")
  if(vendor STREQUAL "amd" AND CMAKE_HIP_COMPILER_LOADED)
    _hipwright_definite_architectures(architectures "${CMAKE_HIP_ARCHITECTURES}")
  elseif(vendor STREQUAL "amd")
    _hipwright_definite_architectures(architectures "${GPU_TARGETS}")
  endif()
  set(must_run off)
  if(NOT "${HIPWRIGHT_TESTS_MUST_RUN}" STREQUAL "")
    _hipwright_parse_boolean(must_run "${HIPWRIGHT_TESTS_MUST_RUN}" HIPWRIGHT_TESTS_MUST_RUN)
  endif()
  set(tool_dirs "")
  if(ROCmSDK_ROOT_DIR)
    set(tool_dirs "${ROCmSDK_TOOL_DIR}" "${ROCmSDK_ROOT_DIR}/bin")
  endif()

  set(file "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/hipwright-tests-${vendor}.cmake")
  set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/tests")
  _hipwright_write(${setup} file "${file}" folder "${folder}" vendor ${vendor} must_run ${must_run})
  _hipwright_write(${setup} windows "${WIN32}" cross_compiling "${CMAKE_CROSSCOMPILING}")
  _hipwright_write(${setup} sdk_root "${ROCmSDK_ROOT_DIR}" tool_dirs "${tool_dirs}" architectures "${architectures}")
  _hipwright_choose_test_emulator(${setup})
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${file}")

  # A function has the policies of its definition, and a deferred command has the project's.
  foreach(policy 0158 0178)
    if(POLICY CMP${policy})
      cmake_language(EVAL CODE "cmake_language(DEFER CALL cmake_policy GET CMP${policy} _hipwright_policy)")
      cmake_language(
        EVAL CODE "cmake_language(DEFER CALL _hipwright_write ${setup} cmp${policy} \"\${_hipwright_policy}\")"
      )
    endif()
  endforeach()
  cmake_language(EVAL CODE "cmake_language(DEFER CALL _hipwright_finish_test_setup ${setup})")
  _hipwright_first_time(is_first "GPU test")
  if(is_first)
    _hipwright_quote(folder "${folder}")
    cmake_language(
      EVAL CODE
        "cmake_language(DEFER DIRECTORY \"\${CMAKE_SOURCE_DIR}\" CALL _hipwright_list_built_architectures ${folder})"
    )
  endif()
endfunction()

# Gives the number of this machine's GPUs that the directory's code runs on.
function(_hipwright_count_usable_gpus out setup)
  _hipwright_read(setup vendor architectures)
  set(machine _HIPWRIGHT_TEST_MACHINE/${setup_vendor})
  _hipwright_read(machine devices)
  if(machine_devices STREQUAL "")
    _hipwright_machine_gpus(gpus ${setup})
    _hipwright_visible_devices(machine_devices ${setup} "${gpus}")
    _hipwright_write(${machine} devices ${machine_devices})
  endif()
  _hipwright_usable_devices(ids ${machine_devices} "${setup_architectures}")
  list(LENGTH ids count)
  set(${out} "${count}" PARENT_SCOPE)
endfunction()

# Runs when the directory ends, by when the project has set its tests' properties.
function(_hipwright_finish_test_setup setup)
  _hipwright_read(setup file emulator tests)
  foreach(test IN LISTS setup_tests)
    _hipwright_finish_emulated_test(${test})
    _hipwright_read(test name id)
    _hipwright_property(will_fail TEST "${test_name}" PROPERTY WILL_FAIL)
    if(will_fail)
      _hipwright_append(${setup} will_fail ${test_id})
    endif()
  endforeach()

  set(fields "folder;vendor;windows;sdk_root;tool_dirs;architectures;emulated;must_run;will_fail")
  _hipwright_quote_fields(setup_fields ${setup} ${fields} cmp0158 cmp0178 cross_compiling)
  _hipwright_quote_fields(emulator_fields ${setup_emulator} path gpus counts configurations)
  _hipwright_quote(support "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../support/Support.cmake")
  _hipwright_resource_spec_script(offer_resources _hipwright_write_resource_spec _HIPWRIGHT_TEST_SETUP)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/gpu-tests.cmake.in" "${setup_file}" @ONLY)
endfunction()

function(_hipwright_quote_fields out record)
  set(source "")
  foreach(field IN LISTS ARGN)
    _hipwright_get(value ${record} ${field})
    _hipwright_quote(value "${value}")
    string(APPEND source "\n  ${field} ${value}")
  endforeach()
  set(${out} "${source}" PARENT_SCOPE)
endfunction()

# A test may load any target's code. Their lists are final only when CMake generates.
function(_hipwright_list_built_architectures folder)
  set(lists "")
  _hipwright_list_directories(directories "${CMAKE_BINARY_DIR}")
  foreach(directory IN LISTS directories)
    _hipwright_property(targets DIRECTORY "${directory}" PROPERTY BUILDSYSTEM_TARGETS)
    list(TRANSFORM targets REPLACE "^(.+)$" "$<TARGET_PROPERTY:\\1,HIP_ARCHITECTURES>")
    list(APPEND lists ${targets})
  endforeach()
  file(GENERATE OUTPUT "${folder}/architectures.txt" CONTENT "$<REMOVE_DUPLICATES:${lists}>")
endfunction()
