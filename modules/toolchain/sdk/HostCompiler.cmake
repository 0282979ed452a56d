# Makes clang agree with the project's C++ compiler, whose objects are linked with HIP's. They may differ in the GCC
# that the C++ library comes from, and in whether programs are position-independent by default.
_hipwright_include(internals/CompilerArguments toolchain/Compilers toolchain/sdk/Probe)

# Why HIP cannot have the C++ compiler's GCC, if it has another.
_hipwright_add_fields(SDK other_gcc)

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

# Gives the folders in which the compiler that follows searches for a language's headers.
function(_hipwright_ask_for_header_folders out language)
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C ${ARGN} -E -v -x ${language} /dev/null
    OUTPUT_QUIET
    ERROR_VARIABLE output
    ENCODING UTF-8
  )
  string(REGEX MATCH "<\\.\\.\\.> search starts here:.*End of search list" output "${output}")
  string(REGEX MATCHALL "\n /[^\n]+" folders "${output}")
  list(TRANSFORM folders STRIP)
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# Gives the flags that make clang, with those that follow, use the C++ library of the host's GCC. If none do, it gives
# the errors.
function(
  _hipwright_flags_for_gcc
  out
  errors_out
  sdk
  host
  gcc
  own_gcc
)
  _hipwright_read(sdk compiler compiler_version library)
  set(${errors_out} "" PARENT_SCOPE)
  _hipwright_result_key(key gcc ${host} ${ARGN} FILES "${sdk_compiler}" "${sdk_library}" "${gcc}")
  if(DEFINED CACHE{${key}})
    set(${out} "$CACHE{${key}}" PARENT_SCOPE)
    return()
  endif()
  set(options "--cuda-host-only;-Wl,--no-as-needed;${sdk_library};-o;probe.exe")
  set(flags "--gcc-install-dir=${gcc}")
  set(passed FALSE)
  set(output "The C++ compiler does not name the folders of its headers.")
  if(sdk_compiler_version GREATER 15)
    _hipwright_probe(passed output host_program.hip "${sdk_compiler}" ${ARGN} ${flags} ${options})
  endif()
  # clang 15 lacks that flag, and the link fails if the runtime needs a newer library, or if clang has a sysroot of its
  # own, as conda's has. The headers alone decide the types, and a newer library serves the code of older ones.
  if(NOT passed)
    _hipwright_ask_for_header_folders(flags c++ ${host})
    _hipwright_ask_for_header_folders(c_folders c ${host})
    list(REMOVE_ITEM flags ${c_folders} "")
    list(TRANSFORM flags PREPEND -stdlib++-isystem)
    if(NOT flags STREQUAL "")
      # CMake adds the host's folder to the link, behind these flags.
      cmake_path(GET gcc FILENAME version)
      cmake_path(GET own_gcc FILENAME own_version)
      if(own_version VERSION_GREATER version)
        list(APPEND flags "-L${own_gcc}")
      endif()
      set(flags --start-no-unused-arguments ${flags} --end-no-unused-arguments)
      _hipwright_probe(passed output host_program.hip "${sdk_compiler}" ${ARGN} ${flags} ${options})
    endif()
  endif()
  if(passed)
    set(${key} "${flags}" CACHE INTERNAL "")
  else()
    set(flags "")
    _hipwright_probe_errors(errors "${output}")
    set(${errors_out} "${errors}" PARENT_SCOPE)
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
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

  # The workaround cxx_library deals with libc++, and with a GCC that is left different, once it knows the links.
  if(
    NOT host_gcc STREQUAL own_gcc
    AND NOT "${host};${user_flags}" MATCHES ";-stdlib=libc"
    AND NOT user_flags MATCHES "(^|;)--gcc-"
  )
    _hipwright_flags_for_gcc(gcc_flags errors ${sdk} "${host}" "${host_gcc}" "${own_gcc}" ${flags} ${user_flags})
    if(gcc_flags STREQUAL "")
      cmake_path(GET own_gcc FILENAME version)
      string(
        CONCAT fault
        "HIP uses that of ${own_gcc}, and ${host_compiler} that of ${host_gcc}, which clang cannot build HIP with:\n"
        "${errors}\nCompile C++ with GCC ${version}, or use a newer ROCm."
      )
      _hipwright_write(${sdk} other_gcc "${fault}")
    else()
      if(gcc_flags MATCHES "^--gcc-install-dir=")
        list(FILTER flags EXCLUDE REGEX "^--gcc-install-dir=")
      endif()
      list(APPEND flags ${gcc_flags})
      _hipwright_notice("HIP uses the C++ library of ${host_compiler}, from ${host_gcc}, and not clang's default.")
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
