# Writes the headers of Thrust, CUB and libcu++.
_hipwright_include(cuda/toolchain/CubHeaders cuda/toolchain/LibcudacxxHeaders cuda/toolchain/ThrustHeaders)

function(_hipwright_write_template_library_headers folder sdk_include)
  file(
    STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../include/hipwright/cuda/detail/template_headers.txt"
    lines
    REGEX "^[^#]"
  )
  set(headers "")
  foreach(line IN LISTS lines)
    string(REPLACE " " ";" names "${line}")
    list(POP_FRONT names parent)
    list(TRANSFORM names PREPEND "${parent}")
    list(APPEND headers ${names})
  endforeach()
  _hipwright_write_thrust_headers("${folder}" "${sdk_include}" ${headers})
  _hipwright_write_cub_headers("${folder}" "${sdk_include}" ${headers})
  _hipwright_write_libcudacxx_headers("${folder}" "${sdk_include}" ${headers})
endfunction()
