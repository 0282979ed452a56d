#[=[.md:
## find_package(ROCmDeviceLibs)

```cmake
find_package(ROCmDeviceLibs [REQUIRED])
hipwright_device_libraries(<out> ARCHITECTURE <name> [MATH <value>...] [WAVEFRONT_SIZE 32|64])
```

Finds the SDK's device libraries, for tools that emit LLVM IR. They are those of
[`find_package(ROCmSDK)`](#find_packagerocmsdk), so they match its clang.

| result | meaning |
|---|---|
| `ROCmDeviceLibs_FOUND` | Whether they were found. |
| `ROCmDeviceLibs_BITCODE_DIR` | Their folder. |
| `ROCmDeviceLibs_OCML`, `ROCmDeviceLibs_OCKL` | The math library and the kernel library. |
| `ROCmDeviceLibs_CONTROL_LIBRARIES` | All `oclc_*.bc` files, which set the options of those two. |

`hipwright_device_libraries()` sets `<out>` to the files to link for one architecture: ocml, ockl, and the control
libraries that match it and `MATH`.
#]=]
cmake_policy(VERSION 3.24)
include(FindPackageHandleStandardArgs)
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/Hipwright.cmake")

function(_hipwright_find_device_libraries_package fault_out)
  _hipwright_find_sdk(sdk HIP "")
  _hipwright_read(sdk bitcode fault)
  set(${fault_out} "${sdk_fault}" PARENT_SCOPE)
  set(ROCmDeviceLibs_BITCODE_DIR "${sdk_bitcode}" PARENT_SCOPE)
  if(sdk_bitcode)
    file(GLOB controls "${sdk_bitcode}/oclc_*.bc")
    set(ROCmDeviceLibs_OCML "${sdk_bitcode}/ocml.bc" PARENT_SCOPE)
    set(ROCmDeviceLibs_OCKL "${sdk_bitcode}/ockl.bc" PARENT_SCOPE)
    set(ROCmDeviceLibs_CONTROL_LIBRARIES "${controls}" PARENT_SCOPE)
  endif()
endfunction()

_hipwright_find_device_libraries_package(_hipwright_sdk_fault)
find_package_handle_standard_args(
  ROCmDeviceLibs
  REQUIRED_VARS ROCmDeviceLibs_BITCODE_DIR
  REASON_FAILURE_MESSAGE "${_hipwright_sdk_fault}"
)
unset(_hipwright_sdk_fault)
