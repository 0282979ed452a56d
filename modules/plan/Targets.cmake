# The hipwright:: targets. A setting's target carries no flags, since only the pass knows how its user is compiled.
# It carries a marker, which CMake passes on like any usage requirement (internals/LinkMarkers.cmake).
_hipwright_include(internals/LinkMarkers plan/Settings)

#[=[.md:
| target | gives |
|---|---|
| `hipwright::math_<profile>` | `MATH`, as a usage requirement. |
| `hipwright::debug_<mode>` | `DEVICE_DEBUG`, likewise. |
| `hipwright::suppress_<group>` | `SUPPRESS_WARNINGS`, likewise. These add up. |
| `hipwright::headers` | `<hipwright/math.hpp>` and `<hipwright/diagnostics.hpp>`. |
| `hipwright::host` | HIP's runtime, for any C or C++ compiler. It needs no `hipwright_enable_hip()`. |
| `hipwright::cuda` | [CUDA's headers and names](cuda.md#headers), in a build that compiles HIP. |

`PUBLIC` passes a setting on. Two profiles, or two modes, on one target are an error. A library that exports such a
link needs `find_dependency(Hipwright)` in its package file, or `$<BUILD_INTERFACE:...>` around the link.

```cmake
target_link_libraries(kernels PRIVATE "$<$<CONFIG:Release>:hipwright::math_cuda_fast>")
```
#]=]
function(_hipwright_define_targets)
  _hipwright_get(keywords _HIPWRIGHT_SETTINGS keywords)
  foreach(keyword IN LISTS keywords)
    define_property(TARGET PROPERTY HIPWRIGHT_${keyword} INITIALIZE_FROM_VARIABLE HIPWRIGHT_${keyword})
    set(setting _HIPWRIGHT_SETTING/${keyword})
    _hipwright_read(setting prefix values is_additive)
    foreach(value IN LISTS setting_values)
      set(target hipwright::${setting_prefix}_${value})
      add_library(${target} INTERFACE IMPORTED GLOBAL)
      _hipwright_add_link_marker(${target})
      # The pass reports two values that are always linked. CMake reports the rest, and prints this name.
      if(NOT setting_is_additive)
        set(rule HIPWRIGHT_LINK_ONLY_ONE_${keyword}_TARGET)
        set_target_properties(${target} PROPERTIES COMPATIBLE_INTERFACE_STRING ${rule} INTERFACE_${rule} ${value})
      endif()
    endforeach()
  endforeach()

  _hipwright_get(root _HIPWRIGHT_PACKAGE root)
  add_library(hipwright::headers INTERFACE IMPORTED GLOBAL)
  target_include_directories(hipwright::headers INTERFACE "${root}/include")

  add_library(hipwright::_unknown INTERFACE IMPORTED GLOBAL)
  add_library(hipwright::_computed INTERFACE IMPORTED GLOBAL)

  add_library(hipwright::host INTERFACE IMPORTED GLOBAL)
  target_link_libraries(hipwright::host INTERFACE ROCmSDK::runtime)
endfunction()
