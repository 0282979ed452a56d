"""What no declaration shows: where a pair of HIPIFY's is missing or misleads, and what HIP's source does."""

import re

# Pairs that HIPIFY lacks, or that replace its own.
PAIRS = {
    "cudaStreamGetCaptureInfo_v2": "hipStreamGetCaptureInfo_v2",
    "cudaGraphInstantiate": "hipGraphInstantiateWithFlags",
    "cudaHostAlloc": "hipHostMalloc",
}

# Functions and constants that HIP has, with the reason why they cannot have CUDA's meaning.
REFUSED: dict[str, str] = {}

# Constants without a counterpart that programs may name all the same, because HIP never receives them.
HARMLESS = re.compile(
    r"cudaError|CUDA_ERROR_|CU(BLAS|RAND|SPARSE|SOLVER)_STATUS_|cudaGraphNodeType|CU_GRAPH_NODE_TYPE_"
    r"|cudaGraphExecUpdate|CU_GRAPH_EXEC_UPDATE_|cudaGraphInstantiate[A-Z]\w*(?<!Launch)$|cudaMemoryType|cudaRound"
    r"|cudaBoundaryMode|cudaFormatMode|cuda(Surface|Texture)Type|(MAJOR|MINOR)_VERSION|PATCH_LEVEL"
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
    rf"{HARMLESS.pattern}|CUBLAS_GEMM_|CUSOLVERDN_|CUSOLVER_ALG_|CUSPARSE_FORMAT_|MAX_CUFFT_ERROR|MAX_SHIM_RANK"
)

# Results that HIP's function leaves alone, and that are zero. rocSOLVER solves directly, with no refining iterations.
UNWRITTEN_RESULTS = re.compile(r"cusolverDn[A-Z]{2}(gesv|gels)\.iter")
