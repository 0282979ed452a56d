# Makes clang agree with the project's C++ compiler, whose objects are linked with HIP's. They may differ in the GCC
# that the C++ library comes from, and in whether programs are position-independent by default.
_hipwright_include(internals/CompilerArguments toolchain/Compilers toolchain/sdk/Probe toolchain/sdk/Record)

# Gives the C++ compiler that the project has or will get, with those of its flags that matter here, or nothing.
function(_hipwright_host_command out)
  _hipwright_may_be_unset(CXX)
  set(${out} "" PARENT_SCOPE)
  _hipwright_compiler_behind_cache(command CXX)
  if(NOT command)
    separate_arguments(command NATIVE_COMMAND "$ENV{CXX}")
    list(FILTER command EXCLUDE REGEX "ccache(\\.exe)?$")
  endif()
  set(names c++ g++)
  if(command)
    list(POP_FRONT command names)
  endif()
  find_program(_hipwright_program NAMES ${names} NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
  _hipwright_is_hipcc(is_hipcc "${_hipwright_program}")
  if(NOT _hipwright_program OR is_hipcc)
    return()
  endif()

  _hipwright_language_flags(flags CXX)
  _hipwright_compiler_arguments_variable(arguments CXX)
  _hipwright_may_be_unset(${arguments})
  separate_arguments(flags NATIVE_COMMAND "${${arguments}} ${flags}")
  list(PREPEND flags ${command})
  list(FILTER flags INCLUDE REGEX "^(-f(no-)?(pie|PIE|pic|PIC)$|--gcc-[-a-z]+=|-stdlib=|--?specs=)")
  set(${out} "${_hipwright_program}" ${flags} PARENT_SCOPE)
endfunction()

# Gives the folder of the GCC that the command which follows takes its libraries from, and whether its code is
# position-independent. Both are empty if it does not answer.
function(_hipwright_ask_for_defaults gcc_out is_pie_out compiler)
  file(GLOB gcc_folders /usr/lib/gcc/*)
  _hipwright_result_key(key defaults ${ARGN} FILES "${compiler}" ${gcc_folders})
  if(NOT DEFINED CACHE{${key}})
    execute_process(
      COMMAND "${compiler}" ${ARGN} -print-file-name=crtbegin.o
      OUTPUT_VARIABLE file
      ERROR_QUIET
      ENCODING UTF-8
    )
    execute_process(
      COMMAND "${compiler}" ${ARGN} -E -dM -x c++ /dev/null
      OUTPUT_VARIABLE macros
      ERROR_QUIET
    )
    set(answer ";")
    if(NOT macros STREQUAL "" AND file MATCHES "^(/.*)/crtbegin\\.o")
      get_filename_component(gcc "${CMAKE_MATCH_1}" REALPATH)
      string(REGEX MATCH "__PIC__" is_pie "${macros}")
      set(answer "${gcc};${is_pie}")
    endif()
    set(${key} "${answer}" CACHE INTERNAL "")
  endif()
  set(answer "$CACHE{${key}}")
  list(GET answer 0 gcc)
  list(GET answer 1 is_pie)
  set(${gcc_out} "${gcc}" PARENT_SCOPE)
  set(${is_pie_out} "${is_pie}" PARENT_SCOPE)
endfunction()

# Gives the reason why clang, with the flags that follow, cannot use the C++ library of that GCC, or nothing.
function(_hipwright_check_gcc out sdk gcc)
  _hipwright_read(sdk compiler compiler_version library)
  _hipwright_result_key(key gcc ${ARGN} FILES "${sdk_compiler}" "${sdk_library}" "${gcc}")
  set(reason "")
  if(sdk_compiler_version LESS 16)
    set(reason "clang ${sdk_compiler_version} has no flag that names another.")
  elseif(NOT DEFINED CACHE{${key}})
    # The link fails if the runtime needs a newer library, or if clang has a sysroot of its own, as conda's has.
    set(options "--gcc-install-dir=${gcc}" --cuda-host-only -Wl,--no-as-needed "${sdk_library}")
    _hipwright_probe(passed output host_program.hip "${sdk_compiler}" ${ARGN} ${options} -o probe.exe)
    if(passed)
      set(${key} TRUE CACHE INTERNAL "")
    else()
      _hipwright_probe_errors(errors "${output}")
      set(reason "clang ${sdk_compiler_version} cannot build HIP with that one:\n${errors}\n")
    endif()
  endif()
  set(${out} "${reason}" PARENT_SCOPE)
endfunction()

# Gives the SDK's flags, with those that make it agree. The user's follow these on a command line, and so win.
function(_hipwright_match_host_compiler out sdk flags user_flags)
  set(${out} "${flags}" PARENT_SCOPE)
  _hipwright_read(sdk language compiler)
  if(sdk_language STREQUAL "CXX" OR CMAKE_CROSSCOMPILING OR NOT CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
    return()
  endif()
  _hipwright_host_command(host)
  if(host STREQUAL "" OR user_flags MATCHES "(^|;)--target=")
    return()
  endif()
  list(GET host 0 host_compiler)
  set(gcc_flags "${flags}")
  list(FILTER gcc_flags INCLUDE REGEX "^--gcc-install-dir=")
  _hipwright_ask_for_defaults(host_gcc host_is_pie ${host})
  _hipwright_ask_for_defaults(own_gcc own_is_pie "${sdk_compiler}" ${gcc_flags})
  if(host_gcc STREQUAL "" OR own_gcc STREQUAL "")
    return()
  endif()

  if(host MATCHES ";-stdlib=libc\\+\\+" AND NOT user_flags MATCHES "(^|;)-stdlib=")
    _hipwright_add_sdk_warning(
      ${sdk}
      "C++ is compiled with -stdlib=libc++ and HIP is not, so they use two C++ libraries whose types differ. "
      "If they share any, add that flag to CMAKE_HIP_FLAGS."
    )
  elseif(NOT host_gcc STREQUAL own_gcc AND NOT user_flags MATCHES "(^|;)(--gcc-|-stdlib=libc)")
    _hipwright_check_gcc(reason ${sdk} "${host_gcc}" ${flags} ${user_flags})
    if(reason STREQUAL "")
      list(FILTER flags EXCLUDE REGEX "^--gcc-install-dir=")
      list(APPEND flags "--gcc-install-dir=${host_gcc}")
      _hipwright_notice("HIP uses the C++ library of ${host_compiler}, from ${host_gcc}, and not clang's default.")
    else()
      cmake_path(GET own_gcc FILENAME version)
      _hipwright_add_sdk_warning(
        ${sdk}
        "HIP uses the C++ library of ${own_gcc}, and ${host_compiler} that of ${host_gcc}. ${reason} "
        "If the link fails or types differ, compile C++ with GCC ${version}, or use a newer ROCm."
      )
    endif()
  endif()

  if(own_is_pie AND NOT host_is_pie)
    # clang links any program that has HIP in it. It ignores this flag for a shared library, and a later -pie wins.
    list(APPEND flags --start-no-unused-arguments -no-pie --end-no-unused-arguments)
  elseif(host_is_pie AND NOT own_is_pie)
    list(APPEND flags -fPIE)
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()
