// Goes before each header of the SDK, and leave_sdk.h after it. In between the compiler is not CUDA's.
//
// To replace a function of HIP's, set it aside: a macro gives it another name while the SDK's header is read, and ours
// then takes CUDA's name. That hides all of HIP's overloads in that header. Put the macro around the one #include that
// defines the function, as device_runtime.h and cub.h do, and later headers of the SDK call ours. Put it here and in
// leave_sdk.h only if they must go on calling HIP's, as with the warp functions, which they need for whole wavefronts.
// overrides.h has the one exception.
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
