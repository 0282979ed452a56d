# Writes the lists of include/hipwright/cuda/detail/show_amd_macros.h and hide_amd_macros.h.

function(_hipwright_write_amd_macro_headers folder)
  file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../toolchain/architectures/gpus.inc" rows REGEX "^GPU\\(")
  string(REGEX MATCHALL "gfx[-0-9a-z]+" gpus "${rows}")
  list(REMOVE_DUPLICATES gpus)
  string(REPLACE "-" "_" gpus "${gpus}")
  string(
    CONCAT flags
    "${gpus} GFX8 GFX9 GFX10 GFX11 GFX12 GFX13 AMD AMDGCN AMDGPU AMDGCN_UNSAFE_FP_ATOMICS HAS_FMAF HAS_FP64 HAS_LDEXPF "
    "HIPCC HIP_DEVICE_COMPILE HIP_PLATFORM_AMD HIP_PLATFORM_HCC HIP_ROCclr HIP_NO_IMAGE_SUPPORT"
  )
  string(
    CONCAT features
    "3DGRID DOUBLES DYNAMIC_PARALLEL FLOAT_ATOMIC_ADD GLOBAL_FLOAT_ATOMIC_EXCH GLOBAL_INT32_ATOMICS "
    "GLOBAL_INT64_ATOMICS SHARED_FLOAT_ATOMIC_EXCH SHARED_INT32_ATOMICS SHARED_INT64_ATOMICS SURFACE_FUNCS "
    "SYNC_THREAD_EXT THREAD_FENCE_SYSTEM WARP_BALLOT WARP_FUNNEL_SHIFT WARP_SHUFFLE WARP_VOTE"
  )
  string(REGEX REPLACE "([^ ;]+) ?" "__\\1__;" flags "${flags}")
  string(REGEX REPLACE "([^ ]+) ?" "__HIP_ARCH_HAS_\\1__;" features "${features}")
  set(
    booleans
    __AMDGCN_CUMODE__
    __amdgcn_feature_xnack__
    __amdgcn_feature_sramecc__
    __HIP_CLANG_ONLY__
    ${features}
  )
  set(flags __HIP_NO_IMAGE_SUPPORT ${flags})
  set(sizes __AMDGCN_WAVEFRONT_SIZE __AMDGCN_WAVEFRONT_SIZE__)
  set(texts __amdgcn_processor__ __amdgcn_target_id__)
  set(all "${flags};${booleans};${sizes};${texts}")

  # The preprocessor cannot copy a macro's value, so it picks among the possible ones. A text is kept in a constant.
  set(save "#define HIPWRIGHT_HIDDEN\\0")
  list(TRANSFORM flags REPLACE ".+" "\\0|${save} 1")
  list(TRANSFORM booleans REPLACE ".+" "\\0|#if \\0\n${save} 1\n#else\n${save} 0\n#endif")
  list(TRANSFORM sizes REPLACE ".+" "\\0|#if \\0 == 32\n${save} 32\n#else\n${save} 64\n#endif")
  list(TRANSFORM texts REPLACE ".+" "\\0|static constexpr char __hipwright\\0[] = \\0<END>\n${save} __hipwright\\0")
  set(hide "${flags};${booleans};${sizes};${texts}")
  list(
    TRANSFORM hide
    REPLACE "^([^|]+)[|](.*)$" "#ifdef \\1\n#ifndef HIPWRIGHT_HIDDEN\\1\n\\2\n#endif\n#undef \\1\n#endif\n"
  )
  list(JOIN hide "" hide)
  string(REPLACE "<END>" ";" hide "${hide}")
  list(
    TRANSFORM all
    REPLACE ".+" "#ifdef HIPWRIGHT_HIDDEN\\0\n#ifndef \\0\n#define \\0 HIPWRIGHT_HIDDEN\\0\n#endif\n#endif\n"
  )
  file(WRITE "${folder}/hide_macros.h" "#pragma GCC system_header\n${hide}")
  file(WRITE "${folder}/show_macros.h" "#pragma GCC system_header\n" ${all})
endfunction()

# The project's macros of these names are put away while the SDK's headers and ours are read, and then come back.
function(_hipwright_write_common_name_headers folder)
  # I is left alone, because <complex.h> defines it.
  string(REGEX MATCHALL "." letters "ABCDEFGHJKLMNOPQRSTUVWXYZ")
  set(parameters "A1;A2;None;Op;Real;blocks;lanes;radius;real")
  # HIP defines these for its runtime's headers alone.
  set(macros "GETREG_IMMED;HW_ID;ICMP_NE;MASK1;MASK2")
  set(names "${letters};${parameters};${macros}")
  list(TRANSFORM names REPLACE ".+" "#pragma push_macro(\"\\0\")\n#undef \\0\n" OUTPUT_VARIABLE before)
  list(TRANSFORM names REPLACE ".+" "#pragma pop_macro(\"\\0\")\n" OUTPUT_VARIABLE after)
  file(WRITE "${folder}/save_letters.h" "#pragma GCC system_header\n" ${before})
  file(WRITE "${folder}/restore_letters.h" "#pragma GCC system_header\n" ${after})
endfunction()
