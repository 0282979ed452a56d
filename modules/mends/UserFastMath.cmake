# No profile takes back the user's own fast-math flag, which also changes the host.
include_guard(GLOBAL)
_hipwright_mend(user_fast_math DEVICE)

function(_hipwright_mend_user_fast_math)
  if(all_flags MATCHES "-ffast-math|-funsafe-math-optimizations|-ffinite-math-only|-ffp-model=(fast|aggressive)|-Ofast")
    _hipwright_notice(
      "${target_names} compiles HIP with your own ${CMAKE_MATCH_0}, which no MATH profile undoes. It changes host code "
      "too, and can break NaN tests and results. Remove it, and use MATH cuda_fast or MATH unsafe for the device alone."
    )
  endif()
endfunction()
