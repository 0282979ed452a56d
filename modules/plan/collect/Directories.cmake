# A directory record holds a directory's variables, as they stood when it ended, under their own names. Directories that
# agree in them share one.
_hipwright_include(internals/CompilerArguments plan/Facts plan/collect/CompileModes plan/collect/Flags)
_hipwright_include(toolchain/sdk/Record)

_hipwright_record_type(
  DIRECTORY
  modes languages sdk_*         # its compile modes, their languages, and the SDK of each language
  configurations configuration  # what is generated, and that of a single-configuration build or else "?"
  definitions                   # the relevant ones of its COMPILE_DEFINITIONS, as flags
  manages_targets               # whether HIP was enabled or injected here, which gives all its targets the defaults
  is_foreign                    # whether the project knows nothing of Hipwright, so that its user cannot edit it
  group_properties              # the properties that are read of its targets
  CMAKE_C_FLAGS* CMAKE_CXX_FLAGS* CMAKE_HIP_FLAGS* CMAKE_CUDA_FLAGS*
  CMAKE_C_COMPILER_ID CMAKE_HIP_COMPILER_ID CMAKE_CUDA_COMPILER_ID CMAKE_CXX_COMPILER_*
)

_hipwright_variable_facts(HIPWRIGHT_HIP_ENABLED _HIPWRIGHT_INJECTED _HIPWRIGHT_LANGUAGE _HIPWRIGHT_SDK)
_hipwright_variable_facts(CMAKE_HIP_COMPILER_LOADED CMAKE_CXX_COMPILER CMAKE_HIP_ARCHITECTURES GPU_TARGETS AMDGPU_TARGETS)

function(_hipwright_collect_directory out binary_dir)
  _hipwright_configurations(configurations configuration "${binary_dir}")
  _hipwright_get(variables _HIPWRIGHT_FACTS "variables_${configurations}")
  if(variables STREQUAL "")
    _hipwright_directory_variables(variables "${configurations}")
    _hipwright_write(_HIPWRIGHT_FACTS "variables_${configurations}" "${variables}")
  endif()
  get_directory_property(definitions DIRECTORY "${binary_dir}" COMPILE_DEFINITIONS)
  if(NOT definitions STREQUAL "")
    _hipwright_relevant_flags(definitions "" "${definitions}")
  endif()
  foreach(variable IN LISTS variables)
    get_directory_property(_hipwright_its_${variable} DIRECTORY "${binary_dir}" DEFINITION ${variable})
  endforeach()
  list(JOIN variables "@|@_hipwright_its_" template)
  string(CONFIGURE "@_hipwright_its_${template}@" key @ONLY)
  string(MD5 hash "${configurations}|${definitions}|${key}")
  set(directory _HIPWRIGHT_DIRECTORY/${hash})
  set(${out} "${directory}" PARENT_SCOPE)
  _hipwright_first_time(is_new ${directory})
  if(NOT is_new)
    return()
  endif()

  foreach(variable IN LISTS variables)
    set_property(GLOBAL PROPERTY ${directory}.${variable} "${_hipwright_its_${variable}}")
  endforeach()
  _hipwright_detect_modes(modes languages ${directory})
  _hipwright_write(
    ${directory}
    modes "${modes}"
    languages "${languages}"
    configurations "${configurations}"
    configuration "${configuration}"
    definitions "${definitions}"
  )
  _hipwright_read(directory HIPWRIGHT_HIP_ENABLED _HIPWRIGHT_INJECTED)
  if(directory_HIPWRIGHT_HIP_ENABLED)
    _hipwright_write(${directory} manages_targets TRUE)
  elseif(directory__HIPWRIGHT_INJECTED)
    _hipwright_write(${directory} manages_targets TRUE is_foreign TRUE)
  endif()
  foreach(mode IN LISTS modes)
    _hipwright_get(manages_targets _HIPWRIGHT_MODE/${mode} manages_targets)
    if(manages_targets)
      _hipwright_write(${directory} manages_targets TRUE)
    endif()
  endforeach()
  foreach(language IN LISTS languages)
    _hipwright_collect_sdk(sdk "${binary_dir}" ${language})
    _hipwright_write(${directory} sdk_${language} ${sdk})
  endforeach()
endfunction()

function(_hipwright_directory_variables out configurations)
  _hipwright_get(variables _HIPWRIGHT_FACTS variables)
  _hipwright_compiler_arguments_variable(arguments CXX)
  list(APPEND variables ${arguments})
  _hipwright_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  list(FILTER languages INCLUDE REGEX "^(C|CXX|HIP|CUDA)$")
  string(TOUPPER "${configurations}" suffixes)
  list(TRANSFORM suffixes PREPEND FLAGS_)
  foreach(suffix IN LISTS suffixes ITEMS FLAGS COMPILER_ID)
    list(TRANSFORM languages REPLACE "^(.+)$" "CMAKE_\\1_${suffix}" OUTPUT_VARIABLE names)
    list(APPEND variables ${names})
  endforeach()
  set(${out} "${variables}" PARENT_SCOPE)
endfunction()

# Gives a language's flag variables for the configurations that follow.
function(_hipwright_flag_variables out directory language)
  _hipwright_get(text ${directory} CMAKE_${language}_FLAGS)
  string(TOUPPER "${ARGN}" suffixes)
  foreach(suffix IN LISTS suffixes)
    _hipwright_get(flags ${directory} CMAKE_${language}_FLAGS_${suffix})
    string(APPEND text " ${flags}")
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# The SDK as a language's compiler uses it. Of one that the project enabled by itself, little more than that is known.
function(_hipwright_collect_sdk out binary_dir language)
  _hipwright_compiler_arguments_variable(variable ${language})
  get_directory_property(arguments DIRECTORY "${binary_dir}" DEFINITION ${variable})
  foreach(name COMPILER COMPILER_VERSION FLAGS)
    get_directory_property(_hipwright_${name} DIRECTORY "${binary_dir}" DEFINITION CMAKE_${language}_${name})
  endforeach()
  foreach(
    name
    IN
    ITEMS VERSION ROOT_DIR TOOL_DIR BITCODE_DIR COMPILER_FLAGS
  )
    get_directory_property(_hipwright_sdk_${name} DIRECTORY "${binary_dir}" DEFINITION ROCmSDK_${name})
  endforeach()
  get_directory_property(found DIRECTORY "${binary_dir}" DEFINITION _HIPWRIGHT_SDK)
  _hipwright_read(found command)
  set(command "${found_command}")
  if(command STREQUAL "")
    separate_arguments(command NATIVE_COMMAND "${arguments} ${_hipwright_FLAGS}")
    list(PREPEND command "${_hipwright_COMPILER}")
  endif()
  string(REGEX MATCH "^[0-9]+" compiler_version "${_hipwright_COMPILER_VERSION}")
  _hipwright_record(sdk SDK)
  _hipwright_write(
    ${sdk}
    version "${_hipwright_sdk_VERSION}"
    root "${_hipwright_sdk_ROOT_DIR}"
    tool_dir "${_hipwright_sdk_TOOL_DIR}"
    bitcode "${_hipwright_sdk_BITCODE_DIR}"
    bitcode_origin "the SDK"
    flags "${_hipwright_sdk_COMPILER_FLAGS}"
    compiler "${_hipwright_COMPILER}"
    compiler_version "${compiler_version}"
    command "${command}"
  )
  set(${out} "${sdk}" PARENT_SCOPE)
endfunction()
