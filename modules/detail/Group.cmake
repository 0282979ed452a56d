# Applies the settings and the mends to one group of like targets. Their functions may read:
#   targets, target, target_names  the group, its first member, and a phrase that names them
#   target_type, directory         the first member's; that is its binary directory
#   libraries, linked              its link items, and the libraries behind them that matter (Links.cmake)
#   target_options, target_flags   its options, then those of these libraries; and the same behind its COMPILE_FLAGS
#   configured_sources             the files that hipwright_configure(SOURCES) named
#   chosen_targets                 those in HIPWRIGHT_TARGETS
#   configurations                 what is generated; build_architectures, the list for the whole build
# and, for each way in which the group compiles device code:
#   way, language, backend         that way (Ways.cmake), and whether clang or nvcc compiles
#   way_condition                  an expression that is 1 for the sources compiled that way
#   language_flags, configuration_flags_<configuration>  the flag variables
#   all_flags                      every flag above and every source's, less those for other languages
#   device_sources                 the first member's; flagged_sources, those of them with flags of their own
#   computed_source                a source whose name only the generator knows, if there is one
#   architectures, the sdk_ variables, and value_<KEYWORD> for the settings already applied
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/ApplySettings.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Flags.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Mends.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Sources.cmake")

function(_hipwright_apply_to_group)
  list(GET targets 0 target)
  get_property(directory TARGET ${target} PROPERTY BINARY_DIR)
  _hipwright_read_directory(HIPWRIGHT_HIP_ENABLED _HIPWRIGHT_INJECTED)
  _hipwright_describe_group()
  _hipwright_require_hip_for_sources()
  if("hipwright::host" IN_LIST linked AND runtime_fault)
    message(FATAL_ERROR "Hipwright: ${target} links hipwright::host, which needs HIP's runtime. ${runtime_fault}")
  endif()
  if(NOT managed)
    return()
  endif()

  _hipwright_directory_ways(ways)
  set(applied FALSE)
  foreach(way IN LISTS ways)
    _hipwright_apply_way()
  endforeach()
  _hipwright_run_mends(TARGET)
  get_property(calls TARGET ${target} PROPERTY _HIPWRIGHT_CALLS)
  # That clang is the C++ compiler does not mean that the build has device code.
  list(REMOVE_ITEM ways hip_device)
  if((ways OR HIPWRIGHT_HIP_ENABLED) AND NOT applied AND (calls OR configured_sources))
    _hipwright_warning(
      "hipwright_configure() has no effect on ${target_names}, which has no HIP or CUDA source. "
      "Add .cu or .cpp files that hold kernels with hipwright_add_sources()."
    )
  endif()
endfunction()

# CMake's own error for this names one of its internal variables.
function(_hipwright_require_hip_for_sources)
  _hipwright_read_directory(CMAKE_HIP_COMPILER_LOADED)
  if(NOT CMAKE_HIP_COMPILER_LOADED)
    _hipwright_sources_in(sources HIP)
    if(sources)
      message(
        FATAL_ERROR
        "Hipwright: ${target} has HIP sources, but HIP is enabled only in another directory or inside a block(). "
        "Call hipwright_enable_hip() at file scope in this target's directory, or in one above it."
      )
    endif()
  endif()
endfunction()

macro(_hipwright_describe_group)
  list(LENGTH targets count)
  list(SUBLIST targets 0 3 target_names)
  list(JOIN target_names ", " target_names)
  if(count GREATER 3)
    math(EXPR count "${count} - 3")
    string(APPEND target_names " and ${count} more")
  endif()
  get_property(target_type TARGET ${target} PROPERTY TYPE)
  get_property(libraries TARGET ${target} PROPERTY LINK_LIBRARIES)
  _hipwright_notable_links(linked "${libraries}")
  _hipwright_collect_target_flags()
  _hipwright_directory_configurations(configurations)
  get_directory_property(build_architectures DIRECTORY "${directory}" DEFINITION _HIPWRIGHT_BUILD_ARCHITECTURES)
  get_directory_property(
    build_architectures_origin
    DIRECTORY "${directory}"
    DEFINITION _HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN
  )
  get_property(configured_sources TARGET ${target} PROPERTY _HIPWRIGHT_CONFIGURED_SOURCES)
  _hipwright_is_managed(managed)
endmacro()

# Loading the package changes nothing: defaults and mends are for the targets that somebody asked about.
function(_hipwright_is_managed out)
  set(${out} TRUE PARENT_SCOPE)
  if(
    HIPWRIGHT_HIP_ENABLED
    OR _HIPWRIGHT_INJECTED
    OR configured_sources
    OR linked MATCHES "hipwright::(math|debug|suppress)_"
  )
    return()
  endif()
  get_property(properties GLOBAL PROPERTY _HIPWRIGHT_KEYWORDS)
  list(TRANSFORM properties PREPEND HIPWRIGHT_)
  foreach(property IN LISTS properties ITEMS _HIPWRIGHT_CALLS)
    get_property(value TARGET ${target} PROPERTY ${property})
    if(NOT "${value}" STREQUAL "")
      return()
    endif()
  endforeach()
  set(${out} FALSE PARENT_SCOPE)
endfunction()

function(_hipwright_apply_way)
  if(way STREQUAL "hip_device" AND NOT "hip::device" IN_LIST linked)
    return()
  endif()
  _hipwright_enter_way()
  _hipwright_sources_in(device_sources ${language})
  if(device_sources STREQUAL "" AND computed_source STREQUAL "")
    return()
  endif()
  set(applied TRUE PARENT_SCOPE)
  if(way STREQUAL "cuda" AND backend STREQUAL "clang")
    _hipwright_warning("The CUDA sources of ${target_names} get no settings, because only nvcc is supported for CUDA.")
    return()
  endif()

  set(flagged_sources "")
  set(all_flags "${language_flags} ${target_flags}")
  foreach(configuration IN LISTS configurations)
    string(APPEND all_flags " ${configuration_flags_${configuration}}")
  endforeach()
  foreach(source IN LISTS device_sources)
    _hipwright_source_flags(flags "${source}")
    if(NOT flags STREQUAL ";")
      list(APPEND flagged_sources "${source}")
      string(APPEND all_flags " ${flags}")
    endif()
  endforeach()
  _hipwright_drop_other_languages(all_flags)

  _hipwright_begin_flags()
  _hipwright_explain_begin()
  _hipwright_apply_settings()
  if(backend STREQUAL "clang")
    _hipwright_run_mends(DEVICE)
    set_property(GLOBAL APPEND PROPERTY _HIPWRIGHT_TARGETS_${way} ${targets})
  endif()
  _hipwright_commit_flags()
  _hipwright_explain_end()
endfunction()
