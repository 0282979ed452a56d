// MTGP32 is refused.
#pragma once

#include "../refusal.h"

#define HIPWRIGHT_NO_MTGP32 HIPWRIGHT_REFUSED("MTGP32 needs cuRAND's tables of parameters. Use XORWOW or Philox")
struct HIPWRIGHT_NO_MTGP32 curandStateMtgp32;
typedef void curandStateMtgp32_t HIPWRIGHT_NO_MTGP32;
typedef void mtgp32_kernel_params_t HIPWRIGHT_NO_MTGP32;
typedef void mtgp32_params_fast_t HIPWRIGHT_NO_MTGP32;
#undef HIPWRIGHT_NO_MTGP32
