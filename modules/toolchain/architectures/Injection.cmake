# Architectures under injection. Those that the user named are settled as usual. Otherwise the project chooses, and the
# default is only a fallback for what names none.
_hipwright_include(internals/CacheHelp internals/HipLanguageHook internals/PackageHook)
_hipwright_include(toolchain/architectures/Architectures toolchain/architectures/Build toolchain/architectures/Gpus)

_hipwright_record_type(
  FALLBACK
  sdk
  names origin                                        # the default, once it is needed
  link_target                                         # what gives it to the links of hip::device
  GPU_TARGETS AMDGPU_TARGETS CMAKE_HIP_ARCHITECTURES  # the cache entries, as the project left them
)

macro(_hipwright_settle_injected_architectures sdk)
  _hipwright_set_users_architectures(_hipwright_is_named)
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _hipwright_remember_cached_architectures)
  if(_hipwright_is_named)
    _hipwright_settle_architectures(${sdk})
  else()
    _hipwright_write(_HIPWRIGHT_FALLBACK sdk ${sdk})
  endif()
  unset(_hipwright_is_named)
endmacro()

# Gives the values in a project's variable if all of them are GPUs, and nothing for a word of its own such as "all".
function(_hipwright_plain_architectures out text)
  string(REGEX MATCHALL "[^ ,;]+" names "${text}")
  foreach(name IN LISTS names)
    _hipwright_is_gpu_name(is_name "${name}")
    if(NOT is_name)
      set(names "")
    endif()
  endforeach()
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# Projects cache these variables too, so an entry is the user's only if it came by -D, or changed between two
# configures. So is a family or the like, set before the project could.
function(_hipwright_users_architectures out variable)
  _hipwright_cache_entry_author(author ${variable})
  set(cached "$CACHE{${variable}}")
  set(users "$CACHE{_HIPWRIGHT_USERS_${variable}}")
  set(is_edited FALSE)
  if(DEFINED CACHE{_HIPWRIGHT_LEFT_${variable}} AND NOT cached STREQUAL "$CACHE{_HIPWRIGHT_LEFT_${variable}}")
    set(is_edited TRUE)
  endif()
  _hipwright_plain_architectures(plain "${${variable}}")
  if(is_edited OR cached STREQUAL "" OR author STREQUAL "user")
    set(users "${cached}")
  elseif(NOT DEFINED CACHE{_HIPWRIGHT_USERS_${variable}} AND plain STREQUAL "")
    set(users "${cached}")
  endif()
  set(_HIPWRIGHT_USERS_${variable} "${users}" CACHE INTERNAL "")
  # If this configure stops early, the next cannot tell who changed the entry.
  unset(_HIPWRIGHT_LEFT_${variable} CACHE)
  if(users STREQUAL "" AND plain STREQUAL "" AND NOT cached STREQUAL "${${variable}}")
    set(users "${${variable}}")
  endif()
  set(${out} "${users}" PARENT_SCOPE)
endfunction()

function(_hipwright_remember_cached_architectures)
  foreach(variable IN ITEMS GPU_TARGETS AMDGPU_TARGETS CMAKE_HIP_ARCHITECTURES)
    set(_HIPWRIGHT_LEFT_${variable} "$CACHE{${variable}}" CACHE INTERNAL "")
    _hipwright_write(_HIPWRIGHT_FALLBACK ${variable} "$CACHE{${variable}}")
    # An empty entry of ours would keep the project's own default out of the next configure.
    _hipwright_cache_entry_author(author ${variable})
    if("$CACHE{${variable}}" STREQUAL "" AND author STREQUAL "AMD GPUs to build for")
      unset(${variable} CACHE)
    endif()
  endforeach()
endfunction()

# Tells whether the user named any. If so, the three variables are left with the user's values alone.
function(_hipwright_set_users_architectures out)
  set(variables GPU_TARGETS AMDGPU_TARGETS CMAKE_HIP_ARCHITECTURES)
  set(
    text
    "${HIPWRIGHT_ARCHITECTURES}$ENV{GPU_TARGETS}$ENV{AMDGPU_TARGETS}$CACHE{_HIPWRIGHT_ENVIRONMENT_ARCHITECTURES}"
  )
  foreach(variable IN LISTS variables)
    _hipwright_users_architectures(_hipwright_users_${variable} ${variable})
    string(APPEND text "${_hipwright_users_${variable}}")
  endforeach()
  set(${out} FALSE PARENT_SCOPE)
  # A project that is written for CUDA chooses no AMD GPU.
  if(text MATCHES "[^ \t\r\n,;]" OR HIPWRIGHT_CUDA_AS_HIP)
    set(${out} TRUE PARENT_SCOPE)
    foreach(variable IN LISTS variables)
      set(${variable} "${_hipwright_users_${variable}}" PARENT_SCOPE)
    endforeach()
  endif()
endfunction()

# Gives the default. It is worked out when it is first needed, and announced only if a target gets it.
function(_hipwright_fallback_architectures out)
  set(fallback _HIPWRIGHT_FALLBACK)
  _hipwright_read(fallback sdk names)
  if(fallback_names STREQUAL "")
    _hipwright_default_architectures(values origin ${fallback_sdk})
    _hipwright_require_architectures(default ${fallback_sdk} "${values}" "${origin}")
    _hipwright_read(default names)
    set(fallback_names "${default_names}")
    _hipwright_write(${fallback} names "${fallback_names}" origin "${origin}")
  endif()
  set(${out} "${fallback_names}" PARENT_SCOPE)
endfunction()

# CMake and the hip package would each choose a default, which could not be told from the project's choice.
function(_hipwright_offer_fallback)
  _hipwright_get(sdk _HIPWRIGHT_FALLBACK sdk)
  if(sdk STREQUAL "")
    return()
  endif()
  _hipwright_before_hip_language(_hipwright_fall_back_for_language)
  _hipwright_around_package(hip _hipwright_fall_back_for_package)
  _hipwright_around_package(HIP _hipwright_fall_back_for_package)
  # For this configure's checks. Told nothing, hipcc searches for GPUs before it falls back on this one.
  if("$ENV{HCC_AMDGPU_TARGET}" STREQUAL "" AND "${CMAKE_CXX_COMPILER} $ENV{CXX}" MATCHES "hipcc")
    set(ENV{HCC_AMDGPU_TARGET} gfx906)
  endif()
endfunction()

# Gives what the hip package would read.
function(_hipwright_package_architectures out)
  set(${out} "${GPU_TARGETS}" PARENT_SCOPE)
  if("${GPU_TARGETS}" STREQUAL "")
    set(${out} "${AMDGPU_TARGETS}" PARENT_SCOPE)
  endif()
endfunction()

function(_hipwright_fall_back_for_language)
  if(DEFINED _HIPWRIGHT_BUILD_ARCHITECTURES OR NOT "${CMAKE_HIP_ARCHITECTURES}" STREQUAL "")
    return()
  endif()
  _hipwright_package_architectures(text)
  _hipwright_plain_architectures(names "${text}")
  if(names STREQUAL "")
    _hipwright_fallback_architectures(names)
  endif()
  set(CMAKE_HIP_ARCHITECTURES "${names}" PARENT_SCOPE)
endfunction()

function(_hipwright_fall_back_for_package variable access)
  if(DEFINED _HIPWRIGHT_BUILD_ARCHITECTURES)
    return()
  elseif(access STREQUAL "REMOVED_ACCESS")
    _hipwright_free_hip_device()
    return()
  endif()
  _hipwright_package_architectures(names)
  if(names STREQUAL "")
    _hipwright_plain_architectures(names "${CMAKE_HIP_ARCHITECTURES}")
  endif()
  if(names STREQUAL "")
    _hipwright_fallback_architectures(names)
  endif()
  # The package caches what it is given or a list of its own, and would keep to that in later configures.
  set(GPU_BUILD_TARGETS "" CACHE STRING "AMD GPUs to build for")
  set(GPU_BUILD_TARGETS "${names}" PARENT_SCOPE)
  if("${GPU_TARGETS}" STREQUAL "")
    set(GPU_TARGETS "${names}" PARENT_SCOPE)
  endif()
  if(ROCmSDK_VERSION VERSION_LESS 6.4)
    set(GPU_TARGETS "" CACHE STRING "AMD GPUs to build for")
    set(AMDGPU_TARGETS "" CACHE STRING "AMD GPUs to build for")
  endif()
endfunction()

# A target that links hip::device may yet name its GPUs in flags, and clang would build both lists. So the default is
# taken out, and the pass gives it to the targets that name none. Links get it through a target that the pass can see.
function(_hipwright_free_hip_device)
  _hipwright_get(default _HIPWRIGHT_FALLBACK names)
  if(default STREQUAL "" OR NOT TARGET hip::device)
    return()
  endif()
  _hipwright_property(options TARGET hip::device PROPERTY INTERFACE_COMPILE_OPTIONS)
  string(REGEX MATCHALL "--offload-arch=[^>;]+" names "${options}")
  string(REPLACE "--offload-arch=" "" names "${names}")
  list(REMOVE_DUPLICATES names)
  if(names STREQUAL default)
    _hipwright_retarget_hip_device()
    if(NOT TARGET hipwright::_link_architectures)
      add_library(hipwright::_link_architectures INTERFACE IMPORTED GLOBAL)
      _hipwright_write(_HIPWRIGHT_FALLBACK link_target hipwright::_link_architectures)
    endif()
    set_property(TARGET hip::device APPEND PROPERTY INTERFACE_LINK_LIBRARIES hipwright::_link_architectures)
  endif()
endfunction()
