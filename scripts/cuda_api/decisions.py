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
