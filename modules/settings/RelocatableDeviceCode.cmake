_hipwright_include(plan/Conditions plan/Facts plan/Settings plan/decide/Actions)

#[=[.md:
## RELOCATABLE_DEVICE_CODE

A boolean, off by default. Lets a kernel call device functions in other sources and other static libraries.
Set it on each target that defines or calls them. Device code is then linked with the program or shared library,
so a static library passes link options on to its users, through `install(EXPORT)` too. A project that imports
such a library must enable HIP, even if all its own sources are C++. A library that lacks one of the program's
architectures stops the configure, since the link would succeed without its kernels.
#]=]
_hipwright_setting(RELOCATABLE_DEVICE_CODE BOOLEAN DEFAULT off)
_hipwright_own_flags(RELOCATABLE_DEVICE_CODE -fgpu-rdc -rdc=true --relocatable-device-code=true)
_hipwright_property_fact(separable_compilation CUDA_SEPARABLE_COMPILATION)

function(_hipwright_decide_relocatable_device_code unit choice value)
  _hipwright_read(unit backend language sdk architectures unoptimised_configurations COMPRESS DEVICE_DEBUG)
  if(NOT value)
    _hipwright_read(unit separable_compilation)
    if(unit_separable_compilation AND unit_language STREQUAL "CUDA")
      _hipwright_write(${choice} reason "RELOCATABLE_DEVICE_CODE: left to the project's own CUDA_SEPARABLE_COMPILATION")
    endif()
    return()
  elseif(unit_backend STREQUAL "nvcc" AND unit_language STREQUAL "CUDA")
    _hipwright_act(${choice} set CUDA_SEPARABLE_COMPILATION ON)
    return()
  elseif(unit_backend STREQUAL "nvcc")
    _hipwright_act(${choice} compile -rdc=true)
    return()
  endif()

  _hipwright_act(${choice} compile -fgpu-rdc)
  list(TRANSFORM unit_architectures PREPEND --offload-arch= OUTPUT_VARIABLE flags)
  # The device code is only bundled at the link.
  if(unit_COMPRESS)
    list(APPEND flags --offload-compress)
  endif()
  _hipwright_act(${choice} final_link -fgpu-rdc --hip-link ${flags})

  # With no level on its line the device link takes -O2, which builds what either debug mode compiled and leaves
  # -O0 functions as they are. With -O0, or older CMake's -O, it meets the device libraries' fault again.
  if(NOT unit_unoptimised_configurations STREQUAL "" AND NOT unit_DEVICE_DEBUG STREQUAL "off")
    _hipwright_in_configurations(condition ${unit_unoptimised_configurations})
    _hipwright_act(${choice} final_link -Xarch_device --optimize=2 IF "${condition}")
  endif()

  _hipwright_read(unit_sdk compiler_version)
  if(unit_sdk_compiler_version LESS 16)
    _hipwright_link_device_code_on_clang_15(${unit} ${choice})
  endif()
endfunction()

# clang 15 takes device code only from the archives that -l names, and then drops the kernels, which nothing in the
# device link refers to. The object that it makes of the result also asks for an executable stack.
function(_hipwright_link_device_code_on_clang_15 unit choice)
  _hipwright_read(unit mode language)
  set(flags --start-no-unused-arguments -Xoffload-linker --whole-archive --end-no-unused-arguments)
  if(NOT WIN32)
    list(APPEND flags -Wl,-z,noexecstack)
  endif()
  _hipwright_act(${choice} final_link ${flags})
  # hipcc unpacks archives by itself.
  if(NOT unit_mode STREQUAL "hipcc")
    _hipwright_act(${choice} final_link "-L$<TARGET_FILE_DIR:<ARCHIVE>>" "-l$<TARGET_FILE_BASE_NAME:<ARCHIVE>>")
  endif()
endfunction()
