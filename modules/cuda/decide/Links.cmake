# Relocatable CUDA code needs clang for its link.
_hipwright_include(cuda/toolchain/HostLink plan/Conditions plan/Facts plan/decide/Actions)

_hipwright_variable_facts(CMAKE_C_COMPILER)

function(_hipwright_decide_cuda_link link)
  _hipwright_read(link group options)
  if(link_options MATCHES "LINK_LANGUAGE:CUDA")
    _hipwright_link_with_clang(${link} ${link_group})
  endif()
endfunction()

# Only clang can link relocatable device code, and CMake would choose the C++ compiler.
function(_hipwright_link_with_clang subject group)
  _hipwright_read(group type directory LINKER_LANGUAGE)
  _hipwright_read(group_directory _HIPWRIGHT_CUDA_IS_HIP)
  if(group_type MATCHES "STATIC|OBJECT" OR group_LINKER_LANGUAGE STREQUAL "CUDA")
    return()
  elseif(NOT group_directory__HIPWRIGHT_CUDA_IS_HIP)
    _hipwright_relocatable_cuda_fault(fault "<TARGETS>")
    _hipwright_act(${subject} error "${fault}")
    return()
  elseif(NOT group_LINKER_LANGUAGE STREQUAL "")
    _hipwright_act(${subject} notice "The LINKER_LANGUAGE of <TARGETS> gives way to CUDA, for its relocatable device code.")
  endif()
  _hipwright_act(${subject} set LINKER_LANGUAGE CUDA)
  _hipwright_read(group_directory CMAKE_CXX_COMPILER CMAKE_C_COMPILER configurations configuration)
  set(language CXX)
  if(group_LINKER_LANGUAGE STREQUAL "C" OR group_directory_CMAKE_CXX_COMPILER STREQUAL "")
    set(language C)
  endif()
  _hipwright_cause(cause ${subject} "CUDA as HIP: clang links in place of the ${language} compiler, whose flags count there")
  _hipwright_keep_host_link_flags(${cause} ${group} ${language} "" 1)
  foreach(configuration IN LISTS group_directory_configurations)
    set(condition 1)
    if(group_directory_configuration STREQUAL "?")
      _hipwright_in_configurations(condition ${configuration})
    endif()
    string(TOUPPER _${configuration} suffix)
    _hipwright_keep_host_link_flags(${cause} ${group} ${language} ${suffix} "${condition}")
  endforeach()
endfunction()

# Gives the link what one of the host compiler's flag variables would have given it.
function(
  _hipwright_keep_host_link_flags
  cause
  group
  language
  suffix
  condition
)
  _hipwright_read(group type directory)
  _hipwright_get(line ${group_directory} CMAKE_${language}_FLAGS${suffix})
  separate_arguments(words NATIVE_COMMAND "${line}")
  string(REGEX REPLACE "(^|;)-Xlinker;" "\\1-Wl," words "${words}")
  string(REGEX REPLACE "(^|;)(-[Ll]);" "\\1\\2" words "${words}")
  set(options "${words}")
  list(
    FILTER options
    INCLUDE
    REGEX "^-(Wl,|L|fuse-ld=|stdlib=|(pthread|pg|s|rdynamic|(no-)?pie|static(-pie|-libgcc|-libstdc..)?)$)"
  )
  set(libraries "${words}")
  list(FILTER libraries INCLUDE REGEX "^-l")

  set(runtime_flags "${words}")
  list(
    FILTER runtime_flags
    INCLUDE
    REGEX "^-(f(no-)?(openmp|openacc|sanitize|profile|gnu-tm|tree-parallelize)|-?coverage)"
  )
  _hipwright_get(compiler ${group_directory} CMAKE_${language}_COMPILER)
  _hipwright_get(compiler_id ${group_directory} CMAKE_${language}_COMPILER_ID)
  # Where CUDA's flags have a sanitizer, clang links its own runtime, which serves GCC's code too.
  _hipwright_read(group_directory CMAKE_CUDA_FLAGS)
  _hipwright_get(cuda_line ${group_directory} CMAKE_CUDA_FLAGS${suffix})
  if("${group_directory_CMAKE_CUDA_FLAGS} ${cuda_line}" MATCHES "-fsanitize=")
    list(FILTER runtime_flags EXCLUDE REGEX "sanitize")
  endif()
  if(NOT compiler_id STREQUAL "GNU")
    list(APPEND options ${runtime_flags})
  elseif(NOT runtime_flags STREQUAL "")
    if(NOT group_type STREQUAL "EXECUTABLE")
      list(APPEND compiler -shared)
    endif()
    _hipwright_runtimes_of_flags(files "${runtime_flags}" ${compiler})
    # A sanitizer's runtime must be loaded first.
    foreach(file IN LISTS files)
      if(file MATCHES "san(_preinit\\.o|\\.so)$")
        list(APPEND options "${file}")
      else()
        list(APPEND libraries "${file}")
      endif()
    endforeach()
  endif()

  if(NOT options STREQUAL "")
    _hipwright_act(${cause} show ${options})
    _hipwright_join_arguments(options ${options})
    _hipwright_when(options "${condition}" "SHELL:${options}")
    _hipwright_act(${cause} append LINK_OPTIONS "${options}")
  endif()
  if(NOT libraries STREQUAL "")
    _hipwright_act(${cause} show ${libraries})
    _hipwright_when(libraries "${condition}" "${libraries}")
    _hipwright_act(${cause} append LINK_LIBRARIES "${libraries}")
  endif()
endfunction()

function(_hipwright_relocatable_cuda_fault out name)
  string(
    CONCAT fault
    "${name} links relocatable CUDA code, so CUDA must be enabled in its directory. Call enable_language(CUDA) there "
    "or above it, or make the library shared. CUDA_RESOLVE_DEVICE_SYMBOLS does not link device code early here."
  )
  set(${out} "${fault}" PARENT_SCOPE)
endfunction()
