# No profile takes back the user's own fast-math flag, which also changes the host.
_hipwright_include(plan/Facts plan/Workarounds plan/decide/Actions)

_hipwright_workaround(user_fast_math unit)
_hipwright_flag_fact(
  fast_math_flags
  -ffast-math -funsafe-math-optimizations -ffinite-math-only -ffp-model=fast -ffp-model=aggressive -Ofast
)

function(_hipwright_user_fast_math_for_unit unit)
  _hipwright_read(unit language fast_math_flags)
  # As under nvcc, a CUDA source's reach the host alone.
  if(NOT unit_language STREQUAL "CUDA" AND unit_fast_math_flags MATCHES "^[^;,]+")
    _hipwright_act(
      ${unit}
      notice
      "<TARGETS> compiles HIP with your own ${CMAKE_MATCH_0}, which no MATH profile undoes. It changes host code too, and "
      "can break NaN tests and results."
      ADVICE "Remove it, and use MATH cuda_fast or MATH unsafe for the device alone."
    )
  endif()
endfunction()
