# OpenMP::OpenMP_CXX gives its flag to C++ sources only, so a HIP source ignores its pragmas and runs on one thread.
# The cure changes host code and the OpenMP runtime, so it is the user's to apply.
include_guard(GLOBAL)
_hipwright_mend(openmp DEVICE)

function(_hipwright_mend_openmp)
  _hipwright_read_directory(CMAKE_CXX_FLAGS CMAKE_CXX_COMPILER_ID)
  if(
    NOT language STREQUAL "HIP"
    OR NOT "${linked};${all_flags};${target_flags};${CMAKE_CXX_FLAGS}" MATCHES "OpenMP::|-fopenmp([^-]|$)"
  )
    return()
  endif()
  string(
    CONCAT fix
    "Use clang's OpenMP for the whole target, in place of OpenMP::OpenMP_CXX (Debian and Ubuntu: "
    "libomp-${sdk_compiler_version}-dev):\n"
    "  target_compile_options(${target} PRIVATE -fopenmp)\n  target_link_options(${target} PRIVATE -fopenmp)"
  )

  if(all_flags MATCHES "-fopenmp([^-]|$)")
    if(linked MATCHES "OpenMP::" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      _hipwright_warning(
        "${target_names} would load two OpenMP runtimes, clang's for the HIP sources and GCC's from OpenMP::OpenMP_CXX, "
        "and 'omp single' would then run once on every thread. ${fix}"
      )
    endif()
    return()
  endif()

  # Many targets get OpenMP from a library and never use it in HIP, and need no warning.
  foreach(target IN LISTS targets)
    _hipwright_sources_in(sources HIP)
    foreach(source IN LISTS sources)
      if(EXISTS "${source}")
        file(STRINGS "${source}" uses REGEX "[Pp]ragma[ \t(\"]+omp|_OPENMP|<omp\\.h>" LIMIT_COUNT 1)
        if(NOT uses STREQUAL "")
          _hipwright_warning(
            "${source} in ${target} uses OpenMP but would run on one thread, because the OpenMP flag reaches C++ "
            "sources only, not HIP ones. ${fix}"
          )
          return()
        endif()
      endif()
    endforeach()
  endforeach()
  _hipwright_notice("OpenMP does not reach the HIP sources of ${target_names}, so pragmas in headers that they include run on one thread.")
endfunction()
