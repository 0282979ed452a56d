# The doctor's section on the emulator.
_hipwright_include(testing/Emulator toolchain/architectures/RunsOn toolchain/sdk/Probe toolchain/sdk/Record)

function(_hipwright_doctor_emulator report sdk)
  _hipwright_may_be_unset(HIPWRIGHT_EMULATOR_CONFIGS LD_PRELOAD)
  _hipwright_read(sdk root)
  set(request AUTO)
  if(DEFINED HIPWRIGHT_EMULATOR)
    set(request "${HIPWRIGHT_EMULATOR}")
  endif()
  _hipwright_find_emulator(emulator "${request}" "${HIPWRIGHT_EMULATOR_CONFIGS}" "${sdk_root}")
  _hipwright_read(emulator path fault)
  set(text "")
  if(NOT emulator_fault STREQUAL "")
    _hipwright_add_sdk_warning(${report} "${emulator_fault}")
  elseif(NOT emulator_path STREQUAL "")
    _hipwright_emulated_gpus(gpus ${emulator} 1)
    list(JOIN gpus " " names)
    set(text "${emulator_path}\nemulates: ${names}")
    _hipwright_read(report fault)
    if(report_fault STREQUAL "")
      _hipwright_doctor_try_emulator(outcome ${report} ${sdk} ${emulator} "${gpus}")
      string(APPEND text "\n${outcome}")
    endif()
  endif()
  _hipwright_print_section(Emulator "${text}")
endfunction()

# Runs the test program as the first of a build's architectures that the emulator has.
function(
  _hipwright_doctor_try_emulator
  out
  report
  sdk
  emulator
  gpus
)
  _hipwright_read(report architectures)
  _hipwright_gpus_that_run(matches "${report_architectures}" "${gpus}")
  if(matches STREQUAL "")
    list(JOIN report_architectures " " built)
    set(${out} "none of them runs code for ${built}" PARENT_SCOPE)
    return()
  endif()
  list(GET matches 0 gpu)
  _hipwright_read(sdk command version)
  _hipwright_get(folder _HIPWRIGHT_PROBES folder)
  _hipwright_probe_link_flags(link ${sdk})
  _hipwright_probe(passed output "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/emulator.hip" ${sdk_command} --offload-arch=${gpu} -O1 ${link} -o emulated)

  set(status "it does not build")
  if(passed)
    set(preloaded "$ENV{LD_PRELOAD}")
    _hipwright_emulator_configuration(configuration ${emulator} ${gpu} 1)
    _hipwright_enter_emulator(prefix ${emulator} "${configuration}" "${folder}")
    execute_process(
      COMMAND ${prefix} "${folder}/emulated"
      RESULT_VARIABLE status
      OUTPUT_VARIABLE output
      ERROR_VARIABLE output
      TIMEOUT 60
    )
    set(ENV{LD_PRELOAD} "${preloaded}")
  endif()
  file(REMOVE_RECURSE "${folder}")

  if(status STREQUAL "0")
    set(${out} "the test program ran on it as ${gpu}" PARENT_SCOPE)
    if(NOT output MATCHES "rows 1 2")
      _hipwright_add_sdk_warning(
        ${report}
        "As ${gpu}, this emulator gives every thread a threadIdx.y of 0, so kernels with blocks of several dimensions "
        "will fail on it. Update it, or emulate gfx942."
      )
    endif()
  else()
    set(${out} "the test program did not run on it as ${gpu}" PARENT_SCOPE)
    _hipwright_indent(output "${output}")
    _hipwright_add_sdk_warning(
      ${report}
      "The program does not run on the emulator (${status}):\n${output}\nCheck that the emulator suits HIP ${sdk_version}."
    )
  endif()
endfunction()
