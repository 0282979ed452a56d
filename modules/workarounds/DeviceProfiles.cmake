# Under -fprofile-generate, clang 21 instruments kernels too. Plain counters link and do no harm. Those for the sizes of
# memcpy and the targets of calls need a runtime that the device lacks.
_hipwright_include(plan/Facts plan/Workarounds plan/collect/Units plan/decide/Actions)

_hipwright_workaround(device_profiles unit)
_hipwright_flag_fact(profile_flags -fprofile-generate)

function(_hipwright_device_profiles_for_unit unit)
  _hipwright_read(unit sdk profile_flags)
  _hipwright_read(unit_sdk compiler_version)
  if(unit_profile_flags STREQUAL "" OR NOT unit_sdk_compiler_version GREATER 17)
    return()
  endif()
  _hipwright_is_relocatable(is_relocatable ${unit})
  if(is_relocatable AND unit_sdk_compiler_version EQUAL 22)
    _hipwright_act(${unit} compile -Xarch_device -fno-profile-generate REASON "clang 22 cannot link relocatable counters")
  else()
    _hipwright_act(${unit} compile -Xarch_device -mllvm=-disable-vp REASON "the device has no runtime for value profiles")
  endif()
endfunction()
