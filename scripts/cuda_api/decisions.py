"""What no declaration shows: where a pair of HIPIFY's is missing or misleads, and what HIP's source does."""

import re

# Pairs that HIPIFY lacks, or that replace its own.
PAIRS = {
    "cudaStreamGetCaptureInfo_v2": "hipStreamGetCaptureInfo_v2",
    "cudaGraphInstantiate": "hipGraphInstantiateWithFlags",
    "cudaHostAlloc": "hipHostMalloc",
    "cudaStreamGetDevice": "hipStreamGetDevice",
    "cuStreamGetDevice": "hipStreamGetDevice",
}

# Functions and constants that HIP has, with the reason why they cannot have CUDA's meaning.
REFUSED: dict[str, str] = {
    **dict.fromkeys(
        ("cuGetProcAddress", "cudaGetDriverEntryPoint"),
        "no library has the driver's functions, so include <cuda.h> and take their addresses",
    ),
    **dict.fromkeys(
        ("cuTexRefGetBorderColor", "cuTexRefSetBorderColor"), "HIP's texture references have no border color"
    ),
    **dict.fromkeys(
        (
            *("CU_POINTER_ATTRIBUTE_P2P_TOKENS", "CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE"),
            *("cudaDevAttrGpuPciDeviceId", "CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID"),
            *("cudaDevAttrGpuPciSubsystemId", "CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID"),
        ),
        "HIP does not report it",
    ),
    **dict.fromkeys(
        ("cudaEventWaitExternal", "CU_EVENT_WAIT_EXTERNAL"),
        "add the wait to the graph with cudaGraphAddEventWaitNode(), since HIP cannot capture it",
    ),
    "cuMemMapArrayAsync": "HIP has no sparse arrays",
}

# Constants without a counterpart that programs may name all the same, because HIP never receives them.
HARMLESS = re.compile(
    r"cudaError|CUDA_ERROR_|CU(BLAS|RAND|SPARSE|SOLVER)_STATUS_|cudaGraphNodeType|CU_GRAPH_NODE_TYPE_"
    r"|cudaGraphExecUpdate|CU_GRAPH_EXEC_UPDATE_|cudaGraphInstantiate[A-Z]\w*(?<!Launch)$|cudaMemoryType|cudaRound"
    r"|cudaBoundaryMode|cudaFormatMode|cuda(Surface|Texture)Type|(MAJOR|MINOR)_VERSION|PATCH_LEVEL"
    # The runtime's and the driver's corrections answer or translate these themselves.
    r"|cudaDevAttr|CU_DEVICE_ATTRIBUTE_|cudaLimit|CU_LIMIT_(?!SHMEM|CIG)|cudaJit|CU_JIT_|CU_LAUNCH_PARAM_|cudaIpcMemLazy"
    r"|CU_IPC_MEM_LAZY|CU_GRAPH_DEBUG_DOT_|CU_POINTER_ATTRIBUTE_(?!MAPPING|MEMORY_BLOCK)|CU_CTX_FLAGS_MASK|cudaDeviceMask"
    r"|cudaLaunchAttribute|cudaClusterScheduling|cudaGraphChildGraphOwnershipClone"
    r"|cudaSharedmemCarveout|CU_SHAREDMEM_CARVEOUT"
    r"|CU_LAUNCH_ATTRIBUTE_|CU_CLUSTER_SCHEDULING_|CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE"
    # The calls that take these are refused, or fail as they do on a GPU without clusters.
    r"|cudaFuncAttribute\w*Cluster|CU_FUNC_ATTRIBUTE_\w*CLUSTER|cudaGraphCond|CU_GRAPH_COND_|CUDA_GRAPH_INSTANTIATE_COND"
    r"|cudaNvSciSyncAttr|CUDA_NVSCISYNC_ATTR|cudaArraySparseProp|CU_ARRAY_SPARSE_PROP|CU_PARAM_TR|CUBLAS_EMULATION"
    r"|LIB_FORMAT_|CUFFT_(XT_)?FORMAT_|cudaGraphDebugDot"
    # These are sizes and ends of lists.
    r"|CU_\w+_(MAX|BASE|NUM_OPTIONS|NUM_QWORDS)$|RESOURCE_ABI_|MAX_CUDA_DESCRIPTOR"
)

# Members that HIP lacks, and that are hints or stay zero in a result.
IGNORED_MEMBERS = re.compile(
    r"(cuda|CU)[mM]emPoolProps\.usage|cudaDeviceProp\.|cudaFuncAttributes\.|cudaTextureDesc\.(disableTrilinear|seamless)"
)

# The math libraries.
REFUSED |= dict.fromkeys(
    [
        f"cufftXt{name}"
        for name in (
            *("SetGPUs", "Malloc", "Memcpy", "Free"),
            *(f"ExecDescriptor{kind}" for kind in ("", "C2C", "R2C", "C2R", "Z2Z", "D2Z", "Z2D")),
        )
    ],
    "hipFFT spreads a transform's data over several GPUs in another order",
)
REFUSED |= dict.fromkeys(
    [
        f"cusolverRf{name}"
        for name in (
            *("BatchSetupHost", "BatchAnalyze", "BatchResetValues", "BatchRefactor", "BatchSolve", "BatchZeroPivot"),
            "SetNumericProperties",
        )
    ],
    "hipSOLVER's counterpart only reports that it is not supported",
)
REFUSED |= dict.fromkeys(
    [
        "CUSOLVERRF_MATRIX_FORMAT_CSC",
        *(f"CUSOLVERRF_UNIT_DIAGONAL_{n}" for n in ("STORED_U", "ASSUMED_L", "ASSUMED_U")),
    ],
    "hipSOLVER refactors only matrices in the default format",
)
# Hints, which the conversions by hand drop, and values that are only ever results.
HARMLESS = re.compile(
    rf"{HARMLESS.pattern}|CUBLAS_GEMM_|CUBLAS_\w*MATH|CUSOLVERDN_|CUSOLVER_ALG_|CUSPARSE_FORMAT_|MAX_CUFFT_ERROR|MAX_SHIM_RANK"
)
