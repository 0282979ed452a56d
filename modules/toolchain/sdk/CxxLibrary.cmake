# Asks clang about libc++ and libstdc++.
_hipwright_include(toolchain/sdk/Probe)

# Gives the one that the SDK's compiler uses when only the text of arguments follows it.
function(_hipwright_default_cxx_library out sdk arguments)
  _hipwright_read(sdk compiler)
  separate_arguments(arguments NATIVE_COMMAND "${arguments}")
  _hipwright_result_key(key "C++ library" ${arguments} FILES "${sdk_compiler}")
  if(NOT DEFINED CACHE{${key}})
    execute_process(
      COMMAND "${sdk_compiler}" ${arguments} "-###" -x c++ /dev/null
      OUTPUT_QUIET
      ERROR_VARIABLE jobs
    )
    set(library libstdc++)
    if(jobs MATCHES "-lc[+][+]")
      set(library libc++)
    endif()
    set(${key} ${library} CACHE INTERNAL "")
  endif()
  set(${out} "$CACHE{${key}}" PARENT_SCOPE)
endfunction()

# Gives the errors of building a HIP program with that library, or nothing.
function(_hipwright_check_cxx_library out sdk library)
  _hipwright_read(sdk compiler command)
  set(${out} "" PARENT_SCOPE)
  _hipwright_result_key(key ${library} ${sdk_command} FILES "${sdk_compiler}")
  if(DEFINED CACHE{${key}})
    return()
  endif()
  _hipwright_probe(passed output cxx_library.hip ${sdk_command} -stdlib=${library} --cuda-host-only -o probe.exe)
  if(passed)
    set(${key} TRUE CACHE INTERNAL "")
  else()
    _hipwright_probe_errors(errors "${output}")
    set(${out} "${errors}" PARENT_SCOPE)
  endif()
endfunction()
