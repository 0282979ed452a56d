"""Writes the functions that HIP lacks, and that are a few calls of CUDA's others.

A body uses NVIDIA's names for the parameters. `...` stands for all of them, and `$` for the `_64` of a function's name.
A body without `return` is the result.
"""

import re

from clang.cindex import Cursor

from cuda_api.calls import default_argument
from cuda_api.spelling import declare

UNSUPPORTED = "CUBLAS_STATUS_NOT_SUPPORTED"
BLAS_TYPES = {
    "s": ("CUDA_R_32F", "float"),
    "d": ("CUDA_R_64F", "double"),
    "c": ("CUDA_C_32F", "cuComplex"),
    "z": ("CUDA_C_64F", "cuDoubleComplex"),
}


def _by_type(letters: str, condition: str, call: str) -> str:
    """Picks a function of one type. {T} is that type and {R} its real part, and {t} and {r} are their enumerators."""
    branches = []
    for letter in letters:
        real = {"c": "s", "z": "d"}.get(letter, letter)
        (t, T), (r, R) = BLAS_TYPES[letter], BLAS_TYPES[real]  # noqa: N806
        to_real = real.upper() + letter * (letter != real)
        branch = f"if ({condition}) return {call};"
        branches.append(branch.format(t=t, T=T, r=r, R=R, x=letter, X=letter.upper(), to_real=to_real))
    return f"{' '.join(branches)} return {UNSUPPORTED};"


def _vector_products(stride: str) -> str:
    """The result is a row, whose leading dimension is its increment. A product with no terms leaves it as it is."""
    matrix, vector, result = ("A", "x", "y") if stride else ("Aarray", "xarray", "yarray")
    inputs, outputs = ("", "") if stride else ("(const void* const*)", "(void* const*)")
    steps = [f"stride{name}, " * bool(stride) for name in "xAy"]
    return (
        f"cublasGemm{stride}BatchedEx$(handle, CUBLAS_OP_N, trans == CUBLAS_OP_N ? CUBLAS_OP_T : CUBLAS_OP_N, 1, "
        "m && n ? trans == CUBLAS_OP_N ? m : n : 0, trans == CUBLAS_OP_N ? n : m, alpha, "
        f"{inputs}{vector}, {{given}}, incx, {steps[0]}{inputs}{matrix}, {{given}}, lda, {steps[1]}beta, "
        f"{outputs}{result}, {{wanted}}, incy, {steps[2]}batchCount, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT)"
    )


def _in_groups(function: str, scalar: str, matrices: tuple[str, str, str], rest: str = "") -> str:
    a, b, c = matrices
    alpha, beta = (scalar.format(f"{name}_array") for name in ("alpha", "beta"))
    return (
        "int64_t i, first = 0; "
        "cublasStatus_t status = group_count < 0 ? CUBLAS_STATUS_INVALID_VALUE : CUBLAS_STATUS_SUCCESS; "
        f"for (i = 0; i < group_count && !status; first += group_size[i++]) status = {function}(handle, "
        f"transa_array[i], transb_array[i], m_array[i], n_array[i], k_array[i], {alpha}, Aarray + first, {a}"
        f"lda_array[i], Barray + first, {b}ldb_array[i], {beta}, Carray + first, {c}ldc_array[i], "
        f"group_size[i]{rest}); return status;"
    )


CUBLAS = {
    "cublasGetCudartVersion": "CUDART_VERSION",
    # Three real products in the place of four are only faster, and less exact.
    "cublas([CZ])gemm3m": r"cublas\1gemm_v2$(...)",
    r"cublasCgemm3m(\w*Batched)": r"cublasCgemm\1$(...)",
    "cublas(Sgemm|Cgemm|Cgemm3m)Ex": "cublasGemmEx$(..., CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT)",
    "cublasC(syrk|herk)(3m)?Ex": _by_type(
        "c",
        "Atype == {t} && Ctype == {t}",
        r"cublasC\1_v2$(handle, uplo, trans, n, k, alpha, (const {T}*)A, lda, beta, ({T}*)C, ldc)",
    ),
    "cublasCopyEx": _by_type(
        "sdcz", "xType == {t} && yType == {t}", "cublas{X}copy_v2$(handle, n, (const {T}*)x, incx, ({T}*)y, incy)"
    ),
    "cublasSwapEx": _by_type(
        "sdcz", "xType == {t} && yType == {t}", "cublas{X}swap_v2$(handle, n, ({T}*)x, incx, ({T}*)y, incy)"
    ),
    "cublasI(amax|amin)Ex": _by_type(
        "sdcz", "xType == {t}", r"cublasI{x}\1_v2$(handle, n, (const {T}*)x, incx, result)"
    ),
    "cublasAsumEx": _by_type(
        "sdcz",
        "xType == {t} && resultType == {r} && (executiontype == {r} || executiontype == {t})",
        "cublas{to_real}asum_v2$(handle, n, (const {T}*)x, incx, ({R}*)result)",
    ),
    "cublasRotgEx": _by_type(
        "sdcz",
        "abType == {t} && csType == {t} && executiontype == {t}",
        "cublas{X}rotg_v2(handle, ({T}*)a, ({T}*)b, ({R}*)c, ({T}*)s)",
    ),
    "cublasRotmEx": _by_type(
        "sd",
        "xType == {t} && yType == {t} && paramType == {t} && executiontype == {t}",
        "cublas{X}rotm_v2$(handle, n, ({T}*)x, incx, ({T}*)y, incy, (const {T}*)param)",
    ),
    "cublasRotmgEx": _by_type(
        "sd",
        " && ".join(
            f"{name} == {{t}}" for name in ("d1Type", "d2Type", "x1Type", "y1Type", "paramType", "executiontype")
        ),
        "cublas{X}rotmg_v2(handle, ({T}*)d1, ({T}*)d2, ({T}*)x1, (const {T}*)y1, ({T}*)param)",
    ),
    **{
        f"cublas{letters}gemv{stride}Batched": _vector_products(stride).format(
            given=f"CUDA_R_{given}", wanted=f"CUDA_R_{wanted}"
        )
        for letters, given, wanted in (
            *(("HSH", "16F", "16F"), ("HSS", "16F", "32F")),
            *(("TST", "16BF", "16BF"), ("TSS", "16BF", "32F")),
        )
        for stride in ("", "Strided")
    },
    "cublas([SD])gemmGroupedBatched": _in_groups(r"cublas\1gemmBatched$", "{} + i", ("", "", "")),
    "cublasGemmGroupedBatchedEx": _in_groups(
        "cublasGemmBatchedEx$",
        "(const char*){} + i * (hipwright_basic_compute_type(computeType) == CUBLAS_COMPUTE_64F ? 8 : 4)",
        ("Atype, ", "Btype, ", "Ctype, "),
        ", computeType, CUBLAS_GEMM_DEFAULT",
    ),
    "(cublas.etVector(Async)?)_64": rf"(n | elemSize | incx | incy) >> 31 ? {UNSUPPORTED} : \1(...)",
    "(cublas.etMatrix(Async)?)_64": rf"(rows | cols | elemSize | lda | ldb) >> 31 ? {UNSUPPORTED} : \1(...)",
}

# The data of a graph's edge only lets a kernel start early. A whole dependency, which is all zeros, gives that result.
# NODES and COUNT are the parameters on either side of the data.
EDGES = {
    "(cu(da)?Graph(Add|Remove)Dependencies)_v2": r"\1(... but edgeData)",
    "(cu(da)?(GraphAddNode|StreamUpdateCaptureDependencies))_v2": r"\1(... but dependencyData)",
    "(cu(da)?Graph(GetEdges|NodeGetDependencies|NodeGetDependentNodes))_v2": (
        r"if (NODES && edgeData && COUNT) memset(edgeData, 0, *COUNT * sizeof *edgeData); return \1(... but edgeData);"
    ),
}

RUNTIME = {
    "cudaThread(.et)Limit": r"cudaDevice\1Limit(...)",
    "cudaEventElapsedTime_v2": "cudaEventElapsedTime(...)",
    "cudaMemcpyToArrayAsync": "hipwright_copy_rows(dst, wOffset, hOffset, (char*)src, count, kind, 1, &stream)",
    "cudaMemcpyFromArrayAsync": (
        "hipwright_copy_rows((cudaArray_t)src, wOffset, hOffset, (char*)dst, count, kind, 0, &stream)"
    ),
    # Only GPUs without doubles needed these.
    "cudaSetDoubleFor(Device|Host)": "cudaSuccess",
    # The flags are hints about what need not be copied.
    "cudaGraphicsResourceSetMapFlags": (
        "hipwright_to_cudaError(!resource ? cudaErrorInvalidResourceHandle : "
        "flags > cudaGraphicsMapFlagsWriteDiscard ? cudaErrorInvalidValue : cudaSuccess)"
    ),
}

# A body that starts with a function of the runtime's leaves the last error as it was.
DRIVER = {
    "cuMemcpy": "cudaMemcpy((void*)dst, (void*)src, ByteCount, cudaMemcpyDefault)",
    "cuMemcpyAsync": "cudaMemcpyAsync((void*)dst, (void*)src, ByteCount, cudaMemcpyDefault, hStream)",
    # An address tells which device it is on.
    "cuMemcpyPeer": "cuMemcpyDtoD_v2(dstDevice, srcDevice, ByteCount)",
    "cuMemcpyPeerAsync": "cuMemcpyDtoDAsync_v2(dstDevice, srcDevice, ByteCount, hStream)",
    "cuFuncSet(CacheConfig|SharedMemConfig)": "hfunc ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE",
    "cuGraphicsResourceSetMapFlags_v2": "cudaGraphicsResourceSetMapFlags((cudaGraphicsResource_t)resource, flags)",
    "cuProfiler(Start|Stop)": r"cudaProfiler\1()",
}


def _body(name: str) -> str:
    for pattern, body in (CUBLAS | EDGES | RUNTIME | DRIVER).items():
        if found := re.fullmatch(pattern, name) or re.fullmatch(pattern, name.removesuffix("_64")):
            return found.expand(body).replace("$", "_64" * name.endswith("_64"))
    return ""


def write_composition(function: Cursor) -> str:
    """The function, or nothing if it is none of these."""
    name, parameters = function.spelling, list(function.get_arguments())
    body = _body(name)
    if not body:
        return ""
    names = [parameter.spelling for parameter in parameters]
    body = re.sub(r"\.\.\.(?: but (\w+))?", lambda found: ", ".join(n for n in names if n != found[1]), body)
    body = re.sub("NODES|COUNT", lambda found: names[-3 if found[0] == "NODES" else -1], body)
    if function.result_type.spelling == "CUresult" and body.startswith("cuda"):
        body = f"const int last = hipwright_cuda_thread.last_error; return hipwright_as_driver({body}, last);"
    elif "return" not in body:
        body = f"return {body};"
    # A project's macro may have the name of a parameter.
    body = re.sub(r"\w+", lambda word: f"_{names.index(word[0])}" if word[0] in names else word[0], body)
    declared = [declare(p.type.spelling, f"_{n}") + default_argument(p, function) for n, p in enumerate(parameters)]
    return f"static inline {function.result_type.spelling} {name}({', '.join(declared) or 'void'}) {{ {body} }}"
