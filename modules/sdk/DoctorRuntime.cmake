# The doctor's sections on what it takes to run a program: Windows's DLLs, and the emulator.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Emulator.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/RuntimeDlls.cmake")

# Gives the flags that link a test program with the SDK's runtime.
function(_hipwright_doctor_link_flags out sdk)
  _hipwright_read(sdk library_dir)
  set(flags --hip-link "-L${sdk_library_dir}" -lamdhip64)
  if(NOT CMAKE_HOST_WIN32)
    list(APPEND flags -Xlinker -rpath -Xlinker "${sdk_library_dir}")
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Says which runtime a program gets, and then sees to it that the doctor's own gets the SDK's.
function(_hipwright_doctor_dlls report sdk)
  _hipwright_read(sdk root library)
  if(NOT sdk_library MATCHES "\\.lib$")
    return()
  endif()
  _hipwright_runtime_dlls(dlls "${sdk_root}")
  _hipwright_clean_path(system "$ENV{SystemRoot}/System32")
  cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST path NORMALIZE)
  set(text "")
  set(replaced "")
  set(missing "")
  foreach(dll IN LISTS dlls)
    cmake_path(GET dll FILENAME name)
    list(TRANSFORM path APPEND "/${name}" OUTPUT_VARIABLE candidates)
    _hipwright_first_existing(loaded "${system}/${name}" ${candidates})
    if(loaded STREQUAL "")
      string(APPEND text "${name}: not found\n")
      list(APPEND missing "${name}")
      continue()
    endif()
    file(MD5 "${dll}" ours)
    file(MD5 "${loaded}" theirs)
    if(ours STREQUAL theirs)
      string(APPEND text "${name}: ${loaded}\n")
    else()
      string(APPEND text "${name}: ${loaded}, which is not the SDK's\n")
      list(APPEND replaced "${name}")
    endif()
  endforeach()
  _hipwright_print_section("Runtime DLLs" "${text}")

  if(NOT replaced STREQUAL "")
    list(JOIN replaced ", " names)
    _hipwright_add_sdk_warning(
      ${report}
      "Programs load another ${names} than the SDK's. Windows looks in System32 before PATH, so copy the SDK's from "
      "${sdk_root}/bin to each program's folder. hipwright_add_test() does that for tests."
    )
  endif()
  if(NOT missing STREQUAL "")
    list(JOIN missing ", " names)
    _hipwright_add_sdk_warning(${report} "Programs will not find ${names}. Add ${sdk_root}/bin to PATH.")
  endif()

  _hipwright_get(folder _HIPWRIGHT_PROBES folder)
  _hipwright_put_dlls_on_path("${sdk_root}")
  _hipwright_copy_shadowed_dlls("${sdk_root}" "${folder}")
endfunction()

function(_hipwright_doctor_emulator report sdk)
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
  _hipwright_doctor_link_flags(link ${sdk})
  _hipwright_probe(passed output emulator.hip ${sdk_command} --offload-arch=${gpu} -O1 ${link} -o emulated)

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
