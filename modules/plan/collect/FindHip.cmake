# The targets of hip_add_library() and hip_add_executable(). FindHIP compiles each source in a custom command, which runs
# a script that file(GENERATE) makes from a template beside the object.
_hipwright_include(plan/Records)

_hipwright_record_type(
  HIPCC_TARGET
  name command type
  templates
  architectures   # those that the project's own flags name
  is_relocatable
  is_understood   # whether its templates have the lines that flags are read from and added to
)
_hipwright_add_fields(
  CURRENT_DIRECTORY
  hipcc_targets sdk
  _HIPWRIGHT_BUILD_ARCHITECTURES* GPU_TARGETS AMDGPU_TARGETS HIPWRIGHT_REPLACE_ARCHITECTURES
)

function(_hipwright_collect_hipcc_targets directory)
  _hipwright_may_be_unset(_HIPWRIGHT_SDK)
  if(NOT COMMAND hip_prepare_target_commands OR NOT _HIPWRIGHT_SDK OR HIP_PLATFORM MATCHES "^nv")
    return()
  endif()
  get_directory_property(names BUILDSYSTEM_TARGETS)
  foreach(name IN LISTS names)
    _hipwright_property(objects TARGET ${name} PROPERTY SOURCES)
    list(FILTER objects INCLUDE REGEX "\\.dir/.*/[^/]+_generated_[^/]+$")
    set(templates "")
    foreach(object IN LISTS objects)
      if(EXISTS "${object}.cmake.pre-gen")
        list(APPEND templates "${object}.cmake.pre-gen")
      endif()
    endforeach()
    if(NOT templates STREQUAL "")
      _hipwright_collect_hipcc_target(target ${name} "${templates}")
      _hipwright_append(${directory} hipcc_targets ${target})
    endif()
  endforeach()
  _hipwright_write(${directory} sdk ${_HIPWRIGHT_SDK})
  foreach(
    variable
    IN
    ITEMS
      _HIPWRIGHT_BUILD_ARCHITECTURES
      _HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN
      GPU_TARGETS
      AMDGPU_TARGETS
      HIPWRIGHT_REPLACE_ARCHITECTURES
  )
    get_directory_property(value DEFINITION ${variable})
    _hipwright_write(${directory} ${variable} "${value}")
  endforeach()
endfunction()

function(_hipwright_collect_hipcc_target out name templates)
  get_target_property(type ${name} TYPE)
  set(command "hip_add_library()")
  if(type STREQUAL "EXECUTABLE")
    set(command "hip_add_executable()")
  endif()
  get_directory_property(configuration DEFINITION CMAKE_BUILD_TYPE)
  string(TOUPPER "${configuration}" configuration)
  set(flags "")
  set(is_understood TRUE)
  foreach(template IN LISTS templates)
    file(READ "${template}" text)
    if(NOT text MATCHES "\nset\\(HIP_HIPCC_FLAGS .*\nset\\(source_file .*[$]{HIP_HIPCC_FLAGS}")
      set(is_understood FALSE)
    endif()
    string(REPLACE ";" " " text "${text}")
    string(REGEX MATCHALL "\nset\\(HIP_(HIPCC|CLANG)_FLAGS(_${configuration})? [^\n]*" lines "${text}")
    string(APPEND flags "${lines}")
  endforeach()
  string(REGEX MATCHALL "--(offload-arch|cuda-gpu-arch|amdgpu-target)=[^ ;)>\"']+" architectures "${flags}")
  string(REGEX REPLACE "--[-a-z]+=" "" architectures "${architectures}")
  string(REPLACE "," ";" architectures "${architectures}")
  list(REMOVE_DUPLICATES architectures)
  string(REGEX MATCH "-fgpu-rdc" relocatable_flag "${flags}")
  string(COMPARE NOTEQUAL "${relocatable_flag}" "" is_relocatable)

  _hipwright_record(target HIPCC_TARGET)
  _hipwright_write(${target} name ${name} command "${command}" type ${type} templates "${templates}")
  _hipwright_write(${target} architectures "${architectures}" is_relocatable ${is_relocatable} is_understood ${is_understood})
  _hipwright_write(_HIPWRIGHT_TARGET/${name} source_dir "${CMAKE_CURRENT_SOURCE_DIR}")
  set(${out} "${target}" PARENT_SCOPE)
endfunction()
