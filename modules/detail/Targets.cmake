# The hipwright:: targets. A setting's target carries no flags: the pass finds it among a target's links, and only
# the pass knows how that target is compiled.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Settings.cmake")

#[=[.md:
| target | gives |
|---|---|
| `hipwright::math_<profile>` | `MATH`, as a usage requirement. |
| `hipwright::debug_<mode>` | `DEVICE_DEBUG`, likewise. |
| `hipwright::suppress_<group>` | `SUPPRESS_WARNINGS`, likewise. These add up. |
| `hipwright::headers` | `<hipwright/math.hpp>` and `<hipwright/diagnostics.hpp>`. |
| `hipwright::host` | HIP's runtime, for any C or C++ compiler. It needs no `hipwright_enable_hip()`. |

`PUBLIC` passes a setting on. Two profiles, or two modes, on one target are an error. A library that exports such a
link needs `find_dependency(Hipwright)` in its package file, or `$<BUILD_INTERFACE:...>` around the link.

```cmake
target_link_libraries(kernels PRIVATE "$<$<CONFIG:Release>:hipwright::math_cuda_fast>")
```
#]=]
function(_hipwright_define_targets)
  if(CMAKE_SCRIPT_MODE_FILE)
    return()
  endif()
  get_property(keywords GLOBAL PROPERTY _HIPWRIGHT_KEYWORDS)
  foreach(keyword IN LISTS keywords)
    define_property(TARGET PROPERTY HIPWRIGHT_${keyword} INITIALIZE_FROM_VARIABLE HIPWRIGHT_${keyword})
    foreach(field PREFIX TARGETS ADDITIVE)
      get_property(${field} GLOBAL PROPERTY _HIPWRIGHT_${keyword}_${field})
    endforeach()
    foreach(value IN LISTS TARGETS)
      set(target hipwright::${PREFIX}_${value})
      add_library(${target} INTERFACE IMPORTED GLOBAL)
      # The pass reports two values that are always linked. CMake reports the rest, and prints this name.
      if(NOT ADDITIVE)
        set(rule HIPWRIGHT_LINK_ONLY_ONE_${keyword}_TARGET)
        set_target_properties(${target} PROPERTIES COMPATIBLE_INTERFACE_STRING ${rule} INTERFACE_${rule} ${value})
      endif()
    endforeach()
  endforeach()

  get_property(root GLOBAL PROPERTY _HIPWRIGHT_ROOT)
  add_library(hipwright::headers INTERFACE IMPORTED GLOBAL)
  target_include_directories(hipwright::headers INTERFACE "${root}/include")

  add_library(hipwright::host INTERFACE IMPORTED GLOBAL)
  target_link_libraries(hipwright::host INTERFACE ROCmSDK::runtime)
endfunction()
