# OpenMP::OpenMP_CXX gives its flag to C++ sources only, so a HIP source ignores its pragmas and runs on one thread.
# The cure changes host code and the OpenMP runtime, so it is the user's to apply.
_hipwright_include(plan/Workarounds plan/decide/Actions)

_hipwright_workaround(openmp unit)

function(_hipwright_openmp_for_unit unit)
  _hipwright_read(unit language openmp_flags cxx_uses_openmp usage directory sdk sources target)
  _hipwright_read(unit_usage libraries)
  _hipwright_read(unit_directory CMAKE_CXX_COMPILER_ID)
  _hipwright_read(unit_sdk compiler_version)
  if(NOT unit_language STREQUAL "HIP")
    return()
  endif()
  string(
    CONCAT fix
    "Use clang's OpenMP for the whole target, in place of OpenMP::OpenMP_CXX (Debian and Ubuntu: "
    "libomp-${unit_sdk_compiler_version}-dev):\n"
    "  target_compile_options(${unit_target} PRIVATE -fopenmp)\n  target_link_options(${unit_target} PRIVATE -fopenmp)"
  )

  if(unit_openmp_flags MATCHES "-fopenmp([^-]|$)")
    if(unit_usage_libraries MATCHES "OpenMP::" AND unit_directory_CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      _hipwright_act(
        ${unit}
        warning
        "<TARGETS> would load two OpenMP runtimes, clang's for the HIP sources and GCC's from OpenMP::OpenMP_CXX, "
        "and 'omp single' would then run once on every thread."
        ADVICE "${fix}"
      )
    endif()
    return()
  elseif(NOT unit_cxx_uses_openmp AND NOT unit_usage_libraries MATCHES "OpenMP::")
    return()
  endif()

  # Many targets get OpenMP from a library and never use it in HIP, and need no warning.
  _hipwright_sources_with(users "${unit_sources}" uses_openmp "^(1|TRUE)$")
  if(users)
    _hipwright_act(
      ${unit}
      warning
      "<SOURCE> in <TARGETS> uses OpenMP but would run on one thread, because the OpenMP flag reaches C++ sources only, "
      "not HIP ones."
      ADVICE "${fix}"
      SOURCES ${users}
    )
  else()
    _hipwright_act(
      ${unit}
      notice
      "OpenMP does not reach the HIP sources of <TARGETS>, so pragmas in headers that they include run on one thread."
    )
  endif()
endfunction()
