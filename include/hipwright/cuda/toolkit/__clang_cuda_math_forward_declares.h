// clang's header of this name declares the overloads of pow that __clang_hip_cmath.h sets aside.
#pragma once
#pragma clang system_header

#pragma push_macro("pow")
#undef pow
#define pow pow_of_hip
#include_next <__clang_cuda_math_forward_declares.h>
#pragma pop_macro("pow")
