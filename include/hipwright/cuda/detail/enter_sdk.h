// Goes before each header of the SDK, and leave_sdk.h after it. In between the compiler is not CUDA's, and the warp
// functions are HIP's own, for whole wavefronts. They get other names, which leaves CUDA's names to warp.h.
#pragma push_macro("__CUDACC__")
#pragma push_macro("__CUDA_ARCH__")
#undef __CUDACC__
#undef __CUDA_ARCH__
#pragma push_macro("HIPWRIGHT_IN_SDK")
#define HIPWRIGHT_IN_SDK
#pragma push_macro("__activemask")
#define __activemask __wavefront_activemask
#pragma push_macro("__all")
#define __all __wavefront_all
#pragma push_macro("__all_sync")
#define __all_sync __wavefront_all_sync
#pragma push_macro("__any")
#define __any __wavefront_any
#pragma push_macro("__any_sync")
#define __any_sync __wavefront_any_sync
#pragma push_macro("__ballot")
#define __ballot __wavefront_ballot
#pragma push_macro("__ballot_sync")
#define __ballot_sync __wavefront_ballot_sync
#pragma push_macro("__match_all_sync")
#define __match_all_sync __wavefront_match_all_sync
#pragma push_macro("__match_any_sync")
#define __match_any_sync __wavefront_match_any_sync
#pragma push_macro("__reduce_add_sync")
#define __reduce_add_sync __wavefront_reduce_add_sync
#pragma push_macro("__reduce_and_sync")
#define __reduce_and_sync __wavefront_reduce_and_sync
#pragma push_macro("__reduce_max_sync")
#define __reduce_max_sync __wavefront_reduce_max_sync
#pragma push_macro("__reduce_min_sync")
#define __reduce_min_sync __wavefront_reduce_min_sync
#pragma push_macro("__reduce_or_sync")
#define __reduce_or_sync __wavefront_reduce_or_sync
#pragma push_macro("__reduce_xor_sync")
#define __reduce_xor_sync __wavefront_reduce_xor_sync
#pragma push_macro("__shfl")
#define __shfl __wavefront_shfl
#pragma push_macro("__shfl_sync")
#define __shfl_sync __wavefront_shfl_sync
#pragma push_macro("__shfl_down")
#define __shfl_down __wavefront_shfl_down
#pragma push_macro("__shfl_down_sync")
#define __shfl_down_sync __wavefront_shfl_down_sync
#pragma push_macro("__shfl_up")
#define __shfl_up __wavefront_shfl_up
#pragma push_macro("__shfl_up_sync")
#define __shfl_up_sync __wavefront_shfl_up_sync
#pragma push_macro("__shfl_xor")
#define __shfl_xor __wavefront_shfl_xor
#pragma push_macro("__shfl_xor_sync")
#define __shfl_xor_sync __wavefront_shfl_xor_sync
#pragma push_macro("__syncwarp")
#define __syncwarp __wavefront_syncwarp
