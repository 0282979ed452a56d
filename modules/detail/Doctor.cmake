# The doctor's report. The checks and their messages are those of a configure.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Architectures.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Sdk.cmake")

# message() writes to stderr, or puts dashes in front.
function(_hipwright_print text)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${text}")
endfunction()

function(_hipwright_print_section title text)
  if(text STREQUAL "")
    set(text none)
  endif()
  _hipwright_indent(text)
  _hipwright_print("\n${title}\n${text}")
endfunction()

# CMake runs the script as soon as it meets -P, so a later -D would be dropped in silence.
function(_hipwright_reject_late_arguments)
  math(EXPR before_last "${CMAKE_ARGC} - 2")
  math(EXPR last "${CMAKE_ARGC} - 1")
  if(NOT CMAKE_ARGV${before_last} STREQUAL "-P" AND NOT CMAKE_ARGV${last} MATCHES "^-P")
    message(
      FATAL_ERROR
      "Hipwright: '${CMAKE_ARGV${last}}' comes after the script, where CMake ignores it. Write:\n"
      "  cmake -D<variable>=<value> -P ${CMAKE_SCRIPT_MODE_FILE}"
    )
  endif()
endfunction()

function(_hipwright_doctor_system)
  cmake_host_system_information(RESULT system QUERY OS_NAME OS_RELEASE OS_PLATFORM)
  cmake_host_system_information(RESULT distribution QUERY DISTRIB_PRETTY_NAME)
  list(JOIN system " " system)
  find_program(
    build_tool
    NAMES ninja make gmake mingw32-make nmake NO_CACHE
  )
  if(NOT build_tool)
    set(build_tool none)
    string(APPEND warnings "No build tool is on PATH, and CMake builds HIP with Ninja or Make only. Install Ninja.\n")
  endif()
  string(STRIP "${distribution} (${system})" system)
  _hipwright_print_section(System "${system}\nCMake ${CMAKE_VERSION}\nbuild tool: ${build_tool}")
  _hipwright_propagate(warnings)
endfunction()

# Only named variables, since the report is meant to be published.
function(_hipwright_doctor_environment)
  set(
    names
    ROCmSDK_ROOT
    ROCM_PATH
    HIP_PATH
    HIP_CLANG_PATH
    HIP_DEVICE_LIB_PATH
    HIP_PLATFORM
    HIPCXX
    HIPFLAGS
    CXX
    GPU_TARGETS
    AMDGPU_TARGETS
    HSA_OVERRIDE_GFX_VERSION
    HIP_VISIBLE_DEVICES
    ROCR_VISIBLE_DEVICES
    CMAKE_PREFIX_PATH
    CPATH
    CPLUS_INCLUDE_PATH
    LD_LIBRARY_PATH
  )
  set(text "")
  foreach(name IN LISTS names)
    if(DEFINED ENV{${name}})
      string(APPEND text "${name}=$ENV{${name}}\n")
    endif()
  endforeach()
  _hipwright_print_section(Environment "${text}")
endfunction()

# Lists every folder with HIP's headers that any step of the search sees, once however many names it has.
function(_hipwright_doctor_list_sdks)
  set(chosen "${sdk_root}")
  set(roots "")
  set(origins "")
  _hipwright_offer_roots("${sdk_root_origin}" "${sdk_root}")
  _hipwright_requested_compiler(HIP)
  _hipwright_offer_named_roots("${requested_compiler}" "${user_flags}")
  _hipwright_offer_usual_roots()

  set(text "")
  set(listed "")
  foreach(sdk_root origin IN ZIP_LISTS roots origins)
    _hipwright_examine_root(problem "")
    get_filename_component(folder "${sdk_root}" REALPATH)
    if(sdk_version STREQUAL "" OR folder IN_LIST listed)
      continue()
    endif()
    list(APPEND listed "${folder}")
    string(APPEND text "HIP ${sdk_version} in ${sdk_root} (from ${origin})")
    if(sdk_root STREQUAL chosen)
      string(APPEND text ": chosen")
    elseif(NOT problem STREQUAL "")
      string(APPEND text ": ${problem}")
    endif()
    string(APPEND text "\n")
  endforeach()
  _hipwright_print_section(SDKs "${text}")
endfunction()

function(_hipwright_doctor_compiler)
  set(text "")
  if(NOT sdk_compiler_version STREQUAL "")
    _hipwright_join_arguments(flags ${sdk_flags})
    string(
      CONCAT text
      "clang ${sdk_compiler_version} at ${sdk_compiler} (from ${sdk_compiler_origin})\n"
      "runtime: ${sdk_library}\ndevice libraries: ${sdk_bitcode}\nflags: ${flags}"
    )
  endif()
  _hipwright_print_section(Compiler "${text}")
endfunction()

# Sets gpus.
function(_hipwright_doctor_gpus)
  _hipwright_detect_gpus(gpus "${sdk_tool_dir}" "${sdk_root}/bin")
  list(JOIN gpus "\n" text)
  _hipwright_print_section(GPUs "${text}")
  if(gpus STREQUAL "" AND EXISTS /dev/kfd)
    string(
      APPEND warnings
      "AMD's driver is loaded, but no GPU answers. Check that you may open /dev/kfd and /dev/dri/renderD*, which "
      "usually takes the group 'render'.\n"
    )
  endif()
  _hipwright_propagate(gpus warnings)
endfunction()

function(_hipwright_doctor_run_program out)
  execute_process(
    COMMAND "${_hipwright_scratch_dir}/program.exe"
    RESULT_VARIABLE status
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
    TIMEOUT 60
  )
  if(status STREQUAL "0")
    set(${out} "ran on the GPU" PARENT_SCOPE)
    return()
  endif()
  set(${out} "did not run" PARENT_SCOPE)
  _hipwright_indent(output)
  string(
    APPEND warnings
    "The program builds, but does not run (${status}):\n${output}\nCheck that the architectures include this "
    "machine's GPU, that the driver suits HIP ${sdk_version}, and that you may use the GPU.\n"
  )
  _hipwright_propagate(warnings)
endfunction()

# Builds a program, and runs it where there is a GPU. Sets `fault` if it cannot be built.
function(_hipwright_doctor_build)
  _hipwright_print("\nTest program")
  _hipwright_requested_architectures()
  _hipwright_resolve_architectures("${request}" "${request_origin}")
  if(NOT architectures_fault STREQUAL "")
    _hipwright_print("  not built")
    set(fault "${architectures_fault}" PARENT_SCOPE)
    return()
  endif()
  list(JOIN architectures " " names)
  _hipwright_print("  architectures: ${names} (from ${architectures_origin})")

  # Each has already built an empty kernel, so more than one is only worth its seconds if the program will run.
  if(gpus STREQUAL "")
    list(GET architectures 0 architectures)
  endif()
  list(JOIN architectures " " names)
  list(TRANSFORM architectures PREPEND --offload-arch= OUTPUT_VARIABLE options)
  cmake_path(GET sdk_library PARENT_PATH library_dir)
  list(
    APPEND options
    -O1
    --hip-link
    "-L${library_dir}"
    -lamdhip64
    -o
    program.exe
  )
  if(NOT CMAKE_HOST_WIN32)
    list(APPEND options -Xlinker -rpath -Xlinker "${library_dir}")
  endif()
  _hipwright_probe(program.hip ${sdk_command} ${options})
  if(NOT probe_passed)
    _hipwright_print("  does not build for ${names}")
    _hipwright_probe_errors(errors)
    string(
      CONCAT fault
      "${sdk_compiler} cannot compile and link a HIP program:\n${errors}\n"
      "Correct the HIP flags, or install what the errors name from the same SDK as the compiler."
    )
    _hipwright_propagate(fault)
    return()
  endif()

  set(outcome "not run, as there is no GPU")
  if(NOT gpus STREQUAL "")
    _hipwright_doctor_run_program(outcome)
  endif()
  _hipwright_print("  compiled and linked for ${names}; ${outcome}")
  _hipwright_propagate(warnings)
endfunction()

function(_hipwright_choose_scratch_dir)
  foreach(folder IN ITEMS "$ENV{TMPDIR}" "$ENV{TEMP}" /tmp "${CMAKE_BINARY_DIR}")
    _hipwright_clean_path(folder "${folder}")
    if(IS_DIRECTORY "${folder}")
      string(RANDOM LENGTH 12 name)
      set(_hipwright_scratch_dir "${folder}/hipwright-doctor-${name}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(_hipwright_run_doctor)
  _hipwright_reject_late_arguments()
  _hipwright_choose_scratch_dir()
  set(warnings "")
  _hipwright_print("Hipwright ${Hipwright_VERSION} doctor")
  _hipwright_doctor_system()
  _hipwright_doctor_environment()
  _hipwright_is_for_nvidia(is_for_nvidia)
  if(is_for_nvidia)
    string(
      APPEND warnings
      "HIP_PLATFORM selects NVIDIA GPUs, and this report is about AMD's. Unset it to build for them.\n"
    )
  endif()

  _hipwright_find_sdk(HIP "")
  # A malformed list of architectures stops the script before its next probe.
  file(REMOVE_RECURSE "${_hipwright_scratch_dir}")
  string(APPEND warnings "${sdk_warnings}")
  set(fault "${sdk_fault}")
  _hipwright_doctor_list_sdks()
  _hipwright_doctor_compiler()
  _hipwright_doctor_gpus()
  if(fault STREQUAL "")
    _hipwright_check_language_package(package_fault)
    string(APPEND warnings "${package_fault}")
    string(REGEX REPLACE "[^\n]$" "\\0\n" warnings "${warnings}")
    _hipwright_doctor_build()
    file(REMOVE_RECURSE "${_hipwright_scratch_dir}")
  endif()

  _hipwright_print_section(Warnings "${warnings}")
  _hipwright_print_section(Faults "${fault}")
  if(NOT fault STREQUAL "")
    _hipwright_print("\nHIP cannot be built.")
    message(FATAL_ERROR "Hipwright: HIP cannot be built. The report gives the fault and its fix.")
  endif()
  _hipwright_print("\nHIP can be built.")
endfunction()
