# The hipwright:: targets. A setting's target carries no flags: the pass finds it among a target's links, and only
# the pass knows how that target is compiled.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Settings.cmake")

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
