include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/detail/Sources.cmake")

#[=[.md:
## hipwright_add_sources

```cmake
hipwright_add_sources(<target> <file>...)
```

Adds files to a target as private HIP sources, whatever their extension and whichever way the project compiles
HIP. Headers among them are only listed. Under `LANGUAGE CXX` it links `hip::device`, which makes all of that
target's C++ sources HIP. A file's language belongs to its directory, so other targets there see it as HIP too.
#]=]
function(hipwright_add_sources target)
  _hipwright_resolve_target(target hipwright_add_sources)
  if(ARGC EQUAL 1)
    message(
      FATAL_ERROR
      "Hipwright: hipwright_add_sources(${target}) names no file. Write:\n  hipwright_add_sources(<target> <file>...)"
    )
  endif()
  _hipwright_cxx_is_hipcc(is_hipcc)
  if(CMAKE_HIP_COMPILER_LOADED AND NOT _HIPWRIGHT_LANGUAGE STREQUAL "CXX")
    set(language HIP)
  elseif(is_hipcc OR (TARGET hip::device AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang"))
    set(language CXX)
  else()
    message(
      FATAL_ERROR
      "Hipwright: hipwright_add_sources(${target}) has nothing to compile HIP with. Call hipwright_enable_hip() first "
      "and, if that is OPTIONAL, add the files under if(HIPWRIGHT_HIP_ENABLED)."
    )
  endif()

  set(files "")
  foreach(file IN LISTS ARGN)
    if(file MATCHES "\\$<|^(PRIVATE|PUBLIC|INTERFACE)$")
      message(
        FATAL_ERROR
        "Hipwright: '${file}' in hipwright_add_sources(${target}) is not a file name. Give plain file names only."
      )
    endif()
    _hipwright_source_path(file "${file}" "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
    list(APPEND files "${file}")
  endforeach()
  set_property(TARGET ${target} APPEND PROPERTY SOURCES ${files})
  list(FILTER files EXCLUDE REGEX "\\.(h|hh|hpp|hxx|cuh|inc|inl)$")
  _hipwright_compile_as_hip(${target} ${language} ${files})
endfunction()

# Without the HIP language, CMake would list the targets' .hip files like headers and never compile them.
function(_hipwright_adopt_hip_files)
  foreach(target IN LISTS ARGN)
    get_target_property(type ${target} TYPE)
    get_target_property(sources ${target} SOURCES)
    get_property(libraries TARGET ${target} PROPERTY LINK_LIBRARIES)
    _hipwright_notable_links(linked "${libraries}")
    _hipwright_usage_requirement(passed_on SOURCES ${linked})
    if("${sources};${passed_on}" MATCHES "\\.hip" AND NOT type MATCHES "INTERFACE|UTILITY")
      _hipwright_sources_in(files "|HIP")
      list(FILTER files INCLUDE REGEX "\\.hip$")
      # Another target of the directory may have given a file its language already.
      _hipwright_sources_in(adopted CXX)
      list(FILTER adopted INCLUDE REGEX "\\.hip$")
      if(files OR adopted)
        _hipwright_compile_as_hip(${target} CXX ${files})
      endif()
    endif()
  endforeach()
endfunction()

function(_hipwright_compile_as_hip target language)
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} PROPERTY LANGUAGE ${language})
  if(language STREQUAL "HIP")
    return()
  endif()
  # CMake adds "-x c++" to a file whose language was set.
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS -x hip)
  get_property(libraries TARGET ${target} PROPERTY LINK_LIBRARIES)
  get_property(type TARGET ${target} PROPERTY TYPE)
  if(NOT "hip::device" IN_LIST libraries AND (TARGET hip::device OR HIPWRIGHT_HIP_ENABLED))
    # Not target_link_libraries(), which would bind the target to one of its two signatures.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::device)
    if(type MATCHES "STATIC|OBJECT")
      set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "$<LINK_ONLY:hip::device>")
    endif()
  endif()
endfunction()
