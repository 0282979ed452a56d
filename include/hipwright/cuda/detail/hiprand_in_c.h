// hipRAND's header names __half, which C lacks, and would give it the name half.
#pragma once

#ifndef __cplusplus
#pragma push_macro("half")
#pragma push_macro("__half")
#undef half
#undef __half
#define half hipwright_half_bits
#define __half unsigned short
#include <hiprand/hiprand.h>
#pragma pop_macro("__half")
#pragma pop_macro("half")
#endif
