# OpenMP::OpenMP_CXX gives its flag to C++ sources only, so a HIP source ignores its pragmas and runs on one thread.
# With the flag it needs LLVM's runtime, and beside GCC's, `omp single` runs on every thread. LLVM's serves GCC's code
# too, so it comes first in every link that the source's code may be loaded with.
_hipwright_include(plan/Facts plan/Workarounds plan/collect/Links plan/collect/OpenMP plan/decide/Actions)
_hipwright_include(toolchain/sdk/OpenMP)

_hipwright_workaround(openmp unit link)
_hipwright_flag_fact(no_openmp_flags -fno-openmp)
_hipwright_variable_facts(WIN32 CMAKE_Fortran_COMPILER_ID OpenMP_omp_LIBRARY)

function(_hipwright_openmp_for_unit unit)
  _hipwright_read(unit language group directory sdk openmp_flags variable_flags target_flags options)
  _hipwright_read(unit_directory WIN32 CMAKE_C_COMPILER_ID CMAKE_Fortran_COMPILER_ID OpenMP_omp_LIBRARY)
  _hipwright_openmp_pattern(pattern)
  set(shared_flags "${unit_variable_flags} ${unit_target_flags} ${unit_options} ")
  set(condition 0)
  if(unit_language STREQUAL "HIP")
    _hipwright_cxx_openmp_condition(condition ${unit_group})
  elseif(
    NOT unit_language STREQUAL "CXX"
    OR NOT "${unit_directory_CMAKE_C_COMPILER_ID}${unit_directory_CMAKE_Fortran_COMPILER_ID}" MATCHES "GNU"
  )
    # The CUDA mode sees to its own, and a build without GCC has one runtime.
    return()
  endif()
  # For GCC's runtime, clang accepts the pragmas and generates nothing.
  if(shared_flags MATCHES "-fopenmp=libgomp" AND unit_language STREQUAL "HIP")
    set(condition 1)
  endif()
  if(shared_flags MATCHES "-fno-openmp[;> ]" OR (condition STREQUAL "0" AND NOT unit_openmp_flags MATCHES "${pattern}"))
    return()
  endif()

  if(NOT unit_directory_WIN32)
    _hipwright_find_clangs_openmp(runtime ${unit_sdk})
    if(runtime STREQUAL "" AND unit_directory_OpenMP_omp_LIBRARY)
      set(runtime "${unit_directory_OpenMP_omp_LIBRARY}")
    elseif(runtime STREQUAL "")
      _hipwright_refuse_openmp(${unit} "${condition}")
      return()
    endif()
    _hipwright_write(${unit_group} openmp_runtime "${runtime}")
  endif()
  if(NOT condition STREQUAL "0")
    # _OPENMP stays out of the device pass, which would ignore the `omp atomic` that it selects.
    _hipwright_act(${unit} compile -fopenmp=libomp IF "${condition}" REASON "HIP sources get OpenMP as C++ sources do")
  endif()
endfunction()

# Many targets get OpenMP from a library and never use it in HIP. Only the compiler knows what their headers hold.
function(_hipwright_refuse_openmp unit condition)
  _hipwright_read(unit sources sdk)
  _hipwright_read(unit_sdk compiler_version)
  set(
    fix
    "Install libomp-${unit_sdk_compiler_version}-dev (Debian and Ubuntu), libomp-devel, or AMD's openmp-extras-dev."
  )
  _hipwright_sources_with(users "${unit_sources}" uses_openmp "^(1|TRUE)$")
  if(users)
    _hipwright_act(
      ${unit}
      error
      "<SOURCE> in <TARGETS> uses OpenMP, and clang's OpenMP runtime is not installed. ${fix} "
      "To run HIP sources on one thread, add -fno-openmp to CMAKE_HIP_FLAGS."
      SOURCES ${users}
    )
  elseif(NOT condition STREQUAL "0")
    _hipwright_cause(cause ${unit} "workaround openmp: clang has no OpenMP runtime, so a pragma would be ignored")
    _hipwright_act(${cause} compile -Werror=source-uses-openmp IF "${condition}")
    _hipwright_act(
      ${cause}
      notice
      "clang's OpenMP runtime is not installed, so an OpenMP pragma in the HIP sources of <TARGETS> stops the build. ${fix}"
    )
  endif()
endfunction()

# The launcher knows this option (launcher/openmp.hpp), and takes it out of a link in which clang compiled no pragma.
function(_hipwright_openmp_for_link link)
  _hipwright_read(link openmp_runtime type directory)
  if(link_openmp_runtime STREQUAL "")
    return()
  endif()
  set(option "-Wl,--push-state,--no-as-needed,${link_openmp_runtime},--pop-state")
  cmake_path(GET link_openmp_runtime PARENT_PATH folder)
  if(NOT folder MATCHES "^(/usr)?/lib(64|/[^/]+-linux-gnu)?$")
    string(APPEND option ",-rpath,${folder}")
  endif()
  _hipwright_cause(cause ${link} "workaround openmp: LLVM's runtime serves clang's code and GCC's")
  _hipwright_act(${cause} show "${option}")
  if(link_type MATCHES "STATIC|OBJECT|SHARED")
    _hipwright_act(${cause} append INTERFACE_LINK_OPTIONS "${option}")
  endif()
  if(NOT link_type MATCHES "STATIC|OBJECT")
    _hipwright_act(${cause} append LINK_OPTIONS "${option}")
    _hipwright_can_launch_links(can_launch ${link_directory})
    if(can_launch)
      _hipwright_act(${cause} launch_link ON)
    endif()
  endif()
endfunction()
