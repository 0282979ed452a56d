# The ways in which a directory compiles device code. Only the pass knows about them:
#   hip_language  CMake's HIP language, on clang or nvcc
#   hip_device    clang as the C++ compiler, for the targets that link hip::device
#   hipcc         hipcc as the C++ compiler, where every C++ source is HIP
#   cuda          CMake's CUDA language
include_guard(GLOBAL)

# Reads variables as they stood when `directory` ended. A language may be enabled in that directory only.
macro(_hipwright_read_directory)
  foreach(_hipwright_name IN ITEMS ${ARGN})
    get_directory_property(${_hipwright_name} DIRECTORY "${directory}" DEFINITION ${_hipwright_name})
  endforeach()
endmacro()

function(_hipwright_directory_ways out)
  _hipwright_read_directory(CMAKE_HIP_COMPILER_ID CMAKE_CUDA_COMPILER_ID CMAKE_CXX_COMPILER_ID)
  _hipwright_read_directory(CMAKE_CXX_COMPILER CMAKE_CXX_COMPILER_ARG1)
  set(ways "")
  if(CMAKE_HIP_COMPILER_ID)
    list(APPEND ways hip_language)
  endif()
  _hipwright_cxx_is_hipcc(is_hipcc)
  if(CMAKE_CXX_COMPILER_ID AND is_hipcc)
    list(APPEND ways hipcc)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    list(APPEND ways hip_device)
  endif()
  if(CMAKE_CUDA_COMPILER_ID)
    list(APPEND ways cuda)
  endif()
  set(${out} "${ways}" PARENT_SCOPE)
endfunction()

# Gives the configurations that are generated. A build without a type has the one named NoBuildType.
function(_hipwright_directory_configurations out)
  get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  _hipwright_read_directory(CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
  if(multi_config)
    set(${out} "${CMAKE_CONFIGURATION_TYPES}" PARENT_SCOPE)
  elseif(CMAKE_BUILD_TYPE STREQUAL "")
    set(${out} NoBuildType PARENT_SCOPE)
  else()
    set(${out} "${CMAKE_BUILD_TYPE}" PARENT_SCOPE)
  endif()
endfunction()

# Gives a hash of all that the pass reads from `directory`, and its ways.
function(_hipwright_describe_directory out ways_out)
  _hipwright_directory_ways(ways)
  _hipwright_directory_configurations(configurations)
  string(TOUPPER "${configurations}" suffixes)
  list(TRANSFORM suffixes PREPEND _)
  set(
    variables
    HIPWRIGHT_HIP_ENABLED
    _HIPWRIGHT_LANGUAGE
    _HIPWRIGHT_BUILD_ARCHITECTURES
    _HIPWRIGHT_BUILD_REQUEST
    CMAKE_HIP_ARCHITECTURES
    GPU_TARGETS
    AMDGPU_TARGETS
  )
  foreach(suffix IN ITEMS "" ${suffixes})
    list(APPEND variables CMAKE_HIP_FLAGS${suffix} CMAKE_CXX_FLAGS${suffix} CMAKE_CUDA_FLAGS${suffix})
  endforeach()
  get_directory_property(text DIRECTORY "${directory}" RULE_LAUNCH_COMPILE)
  get_directory_property(definitions DIRECTORY "${directory}" COMPILE_DEFINITIONS)
  get_property(pattern GLOBAL PROPERTY _HIPWRIGHT_MEND_DEFINITIONS)
  list(FILTER definitions INCLUDE REGEX "${pattern}")
  foreach(variable IN LISTS variables)
    get_directory_property(value DIRECTORY "${directory}" DEFINITION ${variable})
    string(APPEND text "|${value}")
  endforeach()
  string(MD5 hash "${ways}${configurations}${definitions}${text}")
  set(${out} ${hash} PARENT_SCOPE)
  set(${ways_out} "${ways}" PARENT_SCOPE)
endfunction()

# Sets the variables that describe `way` in `directory` (see Group.cmake).
macro(_hipwright_enter_way)
  set(language CXX)
  if(way STREQUAL "hip_language")
    set(language HIP)
  elseif(way STREQUAL "cuda")
    set(language CUDA)
  endif()
  set(way_condition "$<COMPILE_LANGUAGE:${language}>")
  if(way STREQUAL "hip_device")
    _hipwright_link_condition(condition "${libraries}" hip::device)
    _hipwright_both(way_condition "${way_condition}" "${condition}")
  endif()

  _hipwright_read_directory(
    CMAKE_${language}_COMPILER CMAKE_${language}_COMPILER_ID CMAKE_${language}_COMPILER_VERSION CMAKE_${language}_FLAGS
    CMAKE_${language}_COMPILER_TARGET CMAKE_${language}_COMPILER_ARG1
    ROCmSDK_VERSION ROCmSDK_ROOT_DIR ROCmSDK_TOOL_DIR ROCmSDK_BITCODE_DIR ROCmSDK_COMPILER_FLAGS GPU_TARGETS
  )
  set(backend clang)
  if(CMAKE_${language}_COMPILER_ID STREQUAL "NVIDIA")
    set(backend nvcc)
  endif()
  set(language_flags "${CMAKE_${language}_FLAGS}")
  foreach(configuration IN LISTS configurations)
    string(TOUPPER "CMAKE_${language}_FLAGS_${configuration}" variable)
    get_directory_property(configuration_flags_${configuration} DIRECTORY "${directory}" DEFINITION ${variable})
  endforeach()

  set(sdk_version "${ROCmSDK_VERSION}")
  set(sdk_root "${ROCmSDK_ROOT_DIR}")
  set(sdk_tool_dir "${ROCmSDK_TOOL_DIR}")
  set(sdk_bitcode "${ROCmSDK_BITCODE_DIR}")
  set(sdk_bitcode_origin "the SDK")
  set(sdk_flags "${ROCmSDK_COMPILER_FLAGS}")
  string(REGEX MATCH "^[0-9]+" sdk_compiler_version "${CMAKE_${language}_COMPILER_VERSION}")
  get_directory_property(sdk_command DIRECTORY "${directory}" DEFINITION _HIPWRIGHT_SDK_COMMAND)
  if(sdk_command STREQUAL "")
    separate_arguments(sdk_command NATIVE_COMMAND "${CMAKE_${language}_COMPILER_ARG1} ${language_flags}")
    list(PREPEND sdk_command "${CMAKE_${language}_COMPILER}")
  endif()

  set(architectures "${GPU_TARGETS}")
  if(way STREQUAL "hip_language")
    get_property(architectures TARGET ${target} PROPERTY HIP_ARCHITECTURES)
  endif()
  if("${architectures}" STREQUAL "")
    set(architectures "${build_architectures}")
  endif()
endmacro()
