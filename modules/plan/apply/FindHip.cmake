# Applies `hipcc_flags`, whose TARGET is a record of collect/FindHip.cmake. FindHIP writes its templates anew in every
# configure, and the generator reads them after this.

function(_hipwright_apply_hipcc_flags directory cause action)
  _hipwright_read(action values target)
  _hipwright_read(action_target templates)
  list(JOIN action_values " " flags)
  set(
    lines
    [[
foreach(flags HIP_HIPCC_FLAGS HIP_CLANG_FLAGS HIP_HIPCC_FLAGS_${build_configuration} HIP_CLANG_FLAGS_${build_configuration})
  list(FILTER ${flags} EXCLUDE REGEX "^--(offload-arch|cuda-gpu-arch|amdgpu-target)=")
endforeach()
]]
  )
  string(APPEND lines "list(APPEND HIP_HIPCC_FLAGS ${flags})")
  foreach(template IN LISTS action_target_templates)
    file(READ "${template}" text)
    string(REPLACE "\nset(source_file " "\n${lines}\nset(source_file " text "${text}")
    file(WRITE "${template}" "${text}")
  endforeach()
endfunction()
