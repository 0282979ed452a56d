include_guard(GLOBAL)

#[=[.md:
## RELOCATABLE_DEVICE_CODE

A boolean, off by default. Lets a kernel call device functions in other sources and other static libraries.
Set it on each target that defines or calls them. Device code is then linked with the program or shared library,
so a static library passes link options on to its users, through `install(EXPORT)` too. A project that imports
such a library must enable HIP, even if all its own sources are C++. For an architecture that the program has and the
library lacks, the link succeeds without the library's kernels.
#]=]
_hipwright_setting(RELOCATABLE_DEVICE_CODE DEFAULT off)

function(_hipwright_parse_relocatable_device_code out text origin)
  _hipwright_parse_boolean(value "${text}" "${origin}")
  set(${out} ${value} PARENT_SCOPE)
endfunction()

function(_hipwright_relocatable_device_code_flags out value)
  set(${out} "" PARENT_SCOPE)
  if(value AND backend STREQUAL "clang")
    set(${out} -fgpu-rdc PARENT_SCOPE)
  elseif(value AND language STREQUAL "HIP")
    set(${out} -rdc=true PARENT_SCOPE)
  endif()
endfunction()

function(_hipwright_relocatable_device_code_effects value)
  if(NOT value)
    return()
  elseif(language STREQUAL "CUDA")
    set_property(TARGET ${targets} PROPERTY CUDA_SEPARABLE_COMPILATION ON)
    return()
  elseif(backend STREQUAL "nvcc")
    return()
  endif()

  list(TRANSFORM architectures PREPEND --offload-arch= OUTPUT_VARIABLE flags)
  list(PREPEND flags -fgpu-rdc --hip-link)
  # The device code is only bundled at the link.
  if(value_COMPRESS)
    list(APPEND flags --offload-compress)
  endif()
  _hipwright_add_final_link_flags("${targets}" 1 ${flags})

  # With no level on its line the device link takes -O2, which builds what either debug mode compiled and leaves
  # -O0 functions as they are. With -O0, or older CMake's -O, it meets the device libraries' fault again.
  _hipwright_unoptimised_configurations(unoptimised)
  if(NOT unoptimised STREQUAL "" AND NOT value_DEVICE_DEBUG STREQUAL "off")
    _hipwright_configuration_condition(condition ${unoptimised})
    _hipwright_add_final_link_flags("${targets}" "${condition}" -Xarch_device --optimize=2)
  endif()

  if(sdk_compiler_version LESS 16)
    _hipwright_link_device_code_on_clang_15()
  endif()
endfunction()

# clang 15 takes device code only from the archives that -l names, and then drops the kernels, which nothing in the
# device link refers to. The object that it makes of the result also asks for an executable stack.
function(_hipwright_link_device_code_on_clang_15)
  set(flags --start-no-unused-arguments -Xoffload-linker --whole-archive --end-no-unused-arguments)
  if(NOT WIN32)
    list(APPEND flags -Wl,-z,noexecstack)
  endif()
  _hipwright_add_final_link_flags("${targets}" 1 ${flags})
  # hipcc unpacks archives by itself.
  if(way STREQUAL "hipcc")
    return()
  elseif(target_type STREQUAL "STATIC_LIBRARY")
    _hipwright_name_archives_on_link(${targets})
  elseif(target_type STREQUAL "OBJECT_LIBRARY")
    # FinalLink.cmake finds the archives that these objects go into.
    set_property(TARGET ${targets} PROPERTY _HIPWRIGHT_NAME_ARCHIVES_FOR ${language})
  endif()
endfunction()

function(_hipwright_name_archives_on_link)
  set(target_type STATIC_LIBRARY)
  foreach(library IN LISTS ARGN)
    set(name "$<TARGET_NAME:${library}>")
    _hipwright_add_final_link_flags(${library} 1 "-L$<TARGET_FILE_DIR:${name}>" "-l$<TARGET_FILE_BASE_NAME:${name}>")
  endforeach()
endfunction()
