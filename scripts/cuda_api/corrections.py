"""Corrections that are one expression. Longer ones are written by hand.

Names are patterns. In an expression `$` is the parameter, and `{name}` is another of CUDA's parameters.
"""

import re
from collections.abc import Iterator, Mapping

STREAM = "h?[sS]tream"
NODE = "h?[nN]ode"

# The functions, the parameter, the condition under which HIP is not called, and the status that CUDA then gives.
GUARDS = (
    # HIP fails to copy or set nothing in a capture or an array.
    (
        r"cu(da)?Mem(cpy|set)\w*(Async|Array)|cuMemcpy(.toA|Ato.)",
        "count|ByteCount|N|[wW]idth|[hH]eight",
        "!$",
        "Success",
    ),
    ("cudaFree(Mipmapped)?Array|cu(da|Mem)FreeAsync", "array|mipmappedArray|devPtr|dptr", "!$", "Success"),
    ("cuStreamBatchMemOp", "count", "!$", "Success"),
    # HIP would do this work at once, and leave it out of the graph.
    (
        r"cu(da)?Memcpy(3D)?(Peer|Batch)Async|cu(da)?StreamAddCallback|cuStream(WriteValue\d+|BatchMemOp)",
        STREAM,
        "hipwright_spoil_capture($)",
        "StreamCaptureUnsupported",
    ),
    # In a capture HIP would take this offset for a number of elements.
    (
        "cudaMemcpy2D(To|From)ArrayAsync|cuMemcpy(HtoA|AtoH)Async",
        "wOffset|dstOffset|srcOffset",
        "$ && hipwright_spoil_capture({stream})",
        "StreamCaptureUnsupported",
    ),
    # HIP accepts these mistakes, or crashes.
    ("cuMemAlloc", "bytesize", "!$", "InvalidValue"),
    ("cuMemsetD16(Async)?", "dstDevice", "$ % 2", "InvalidValue"),
    ("cuMemsetD32(Async)?", "dstDevice", "$ % 4", "InvalidValue"),
    ("cudaMemset2D(Async)?", "pitch", "$ < {width} && {height} > 1", "InvalidValue"),
    ("cudaHostAlloc", "flags", "$ > 7", "InvalidValue"),
    ("cudaFree", "devPtr", "hipwright_cannot_be_freed($)", "InvalidValue"),
    ("cudaFreeHost", "ptr", "hipwright_memory_type($) >= cudaMemoryTypeDevice", "InvalidValue"),
    ("cudaHostGetDevicePointer", "pHost", "hipwright_memory_type($) == cudaMemoryTypeDevice", "InvalidValue"),
    ("cudaHostRegister|cudaHostUnregister", "ptr", "hipwright_is_allocated($)", "InvalidValue"),
    ("cudaHostRegister", "ptr", "hipwright_memory_type($)", "HostMemoryAlreadyRegistered"),
    (r"cu(da)?GraphHostNode.etParams", NODE, "!hipwright_is_node($, hipGraphNodeTypeHost)", "InvalidValue"),
    (r"cu(da)?GraphMemsetNode.etParams", NODE, "!hipwright_is_node($, hipGraphNodeTypeMemset)", "InvalidValue"),
    (r"cu(da)?GraphMemcpyNode.etParams(1D)?", NODE, "!hipwright_is_node($, hipGraphNodeTypeMemcpy)", "InvalidValue"),
    ("cu(da)?StreamUpdateCaptureDependencies", STREAM, "!hipwright_is_capturing($)", "IllegalState"),
    ("cu(da)?StreamWaitEvent", "[fF]lags", "$ == 1 && !hipwright_is_capturing({stream})", "IllegalState"),
    ("cu(da)?EventRecordWithFlags", "flags", "$ == 1 && !hipwright_is_capturing({stream})", "IllegalState"),
    ("cuMemcpy2D(Unaligned)?|cuCtxGet(Current|SharedMemConfig)", "pCopy|pctx|pConfig", "!$", "InvalidValue"),
    # HIP has another status for these.
    ("cudaMalloc(3D|Mipmapped)?Array", "desc", "$ && $->z && !$->w", "InvalidChannelDescriptor"),
    (
        r"cuTexRef\w+|cuModuleGet(Function|Global|TexRef)|cuArrayDestroy|cuMipmappedArray(Destroy|GetLevel)|cuEventElapsedTime"
        r"|cu(da)?Graphics(Unregister|Resource|SubResource)\w+|cudaGetMipmappedArrayLevel|cudaGetTextureObjectTextureDesc",
        "hTexRef|hmod|hArray|hMipmappedArray|hStart|hEnd|resource|mipmappedArray|texObject",
        "!$",
        "InvalidResourceHandle",
    ),
    ("cu(da)?Graphics(Map|Unmap)Resources|cuMipmappedArrayCreate", "resources|pHandle", "!$", "InvalidValue"),
    ("cudaFuncSetAttribute", "func", "!$", "InvalidValue"),
    ("cudaFuncSetAttribute", "attr", "$ > cudaFuncAttributePreferredSharedMemoryCarveout", "InvalidValue"),
    (r"cudaOccupancyMaxActiveBlocks\w+", "func", "!$", "InvalidDeviceFunction"),
    ("cudaGetSymbol(Address|Size)", "symbol", "!$", "InvalidSymbol"),
    ("cudaDeviceEnablePeerAccess", "peerDevice", "hipwright_is_out_of_reach($)", "PeerAccessUnsupported"),
    ("cudaDeviceDisablePeerAccess", "peerDevice", "hipwright_is_out_of_reach($)", "PeerAccessNotEnabled"),
)

# The functions, the parameter, and the value that HIP gets in its place.
ARGUMENTS = (
    (r"cu(?!blas|rand|fft|sparse|solver)\w+", "stream|hStream", "hipwright_stream($)"),
    # A library's default stream is always the legacy one, whose handle only some versions of HIP know.
    (r"cu(blas|rand|fft|sparse|solver)\w*SetStream", "stream|streamId", "$ == cudaStreamLegacy ? 0 : $"),
    # HIP takes this width in bytes.
    ("cuMemsetD2D16(Async)?", "Width", "$ * 2"),
    ("cuMemsetD2D32(Async)?", "Width", "$ * 4"),
    # The default priority is CUDA's lowest, and HIP has a lower one.
    ("cu(da)?StreamCreateWithPriority", "priority", "$ > 0 ? 0 : $"),
    # The other flags are hints, which HIP takes only one at a time.
    ("cu(da)?GraphInstantiate(WithFlags)?", "flags", "$ & cudaGraphInstantiateFlagAutoFreeOnLaunch"),
    ("cu(da)?IpcOpenMemHandle", "[fF]lags", "$ == 1 ? hipIpcMemLazyEnablePeerAccess : ~0u"),
)

# Functions of the driver that are the runtime's with other types, and share its corrections.
AS_RUNTIME = {
    "cuCtxGetCacheConfig": "cudaDeviceGetCacheConfig",
    "cuCtxGetLimit": "cudaDeviceGetLimit",
    "cuCtxGetStreamPriorityRange": "cudaDeviceGetStreamPriorityRange",
    "cuCtxSetCacheConfig": "cudaDeviceSetCacheConfig",
    "cuCtxSetLimit": "cudaDeviceSetLimit",
    "cuCtxSetSharedMemConfig": "cudaDeviceSetSharedMemConfig",
    "cuCtxSynchronize": "cudaDeviceSynchronize",
    "cuDriverGetVersion": "cudaDriverGetVersion",
    "cuGraphExecUpdate": "cudaGraphExecUpdate",
    "cuGraphInstantiateWithParams": "cudaGraphInstantiateWithParams",
    "cuMemFree": "cudaFree",
    "cuMemFreeHost": "cudaFreeHost",
    "cuMemHostAlloc": "cudaHostAlloc",
    "cuMemHostGetDevicePointer": "cudaHostGetDevicePointer",
    "cuMemHostGetFlags": "cudaHostGetFlags",
    "cuMemHostRegister": "cudaHostRegister",
    "cuMemHostUnregister": "cudaHostUnregister",
    **{
        f"cu{name}": f"cuda{name}"
        for name in (
            *("CtxResetPersistingL2Cache", "DeviceGetAttribute", "DeviceGetByPCIBusId", "GraphAddMemAllocNode"),
            *("GraphKernelNodeGetAttribute", "GraphKernelNodeSetAttribute"),
            *("GraphAddMemsetNode", "GraphExecMemsetNodeSetParams", "GraphAddMemFreeNode"),
            *("LibraryLoadData", "LibraryLoadFromFile", "MemRangeGetAttributes", "StreamBeginCaptureToGraph"),
            *("StreamEndCapture", "StreamGetAttribute", "StreamGetFlags", "StreamSetAttribute"),
        )
    },
}

# Functions that HIP declares, but that only fail or are missing from its library, up to this version.
STUBS = {
    "hipMemExportToShareableHandle|hipMemImportFromShareableHandle|hipTexRefGetMipMappedArray": "5, 7",
    r"hipGraph\w*ExternalSemaphores\w+": "6, 4",
}


def _filled(function: str, parameters: Mapping[str, str], row: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each parameter to which a row applies, with the row's expression."""
    functions, wanted, expression, *_ = row
    names = {re.sub("^hStream$", "stream", name): ours for name, ours in parameters.items()}
    if re.fullmatch(functions, re.sub(r"_v\d$", "", function)):
        for name, ours in parameters.items():
            if re.fullmatch(wanted, name):
                yield ours, expression.replace("$", ours).format_map(names)


def corrections(function: str, parameters: Mapping[str, str]) -> Iterator[str]:
    """The statements that go before HIP's call. `parameters` leads from CUDA's names to ours."""
    convert = "hipwright_to_cudaError" if function.startswith("cuda") else "hipwright_to_CUresult"
    for replaced in ARGUMENTS:
        yield from (f"{name} = {value};" for name, value in _filled(function, parameters, replaced))
    for guard in GUARDS:
        status = "cudaSuccess" if guard[3] == "Success" else f"cudaError{guard[3]}"
        if conditions := [condition for _, condition in _filled(function, parameters, guard)]:
            yield f"if ({' || '.join(conditions)}) return {convert}({status});"
