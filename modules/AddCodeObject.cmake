include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/DeviceLibraries.cmake")

#[=[.md:
## hipwright_add_code_object

```cmake
hipwright_add_code_object(<name> SOURCES <file>... [ARCHITECTURES <value>...] [MATH <value>...]
                          [SUPPRESS_WARNINGS <group>...] [WAVEFRONT_SIZE 32|64] [COMPILE_OPTIONS <flag>...])
```

Adds a target that builds `<name>.hsaco` in the current build folder, for `hipModuleLoad()`. The target's property
`HIPWRIGHT_CODE_OBJECT` holds the path. The file is an ELF code object for one architecture, and a bundle for several.

Sources are LLVM IR (`.ll`, `.bc`) or HIP (anything else), and may call each other. They are linked with ocml, ockl
and the control libraries that match `MATH`, and built at `-O3` in every configuration. `COMPILE_OPTIONS` is for
the HIP sources, and its `-mllvm` options also reach the code generator, so they act on IR too. The commands run in the
build folder: give `-I` a full path. Settings that are not given come from the `HIPWRIGHT_` variables, and the architectures from the build.
It needs no enabled language.

In IR, `MATH` selects the control libraries and the denormal mode. Each instruction keeps its own fast-math flags,
and a call to ocml stays that call: `approx_exp_log` and `approx_trig` act on HIP sources only.
#]=]
function(hipwright_add_code_object name)
  cmake_parse_arguments(
    PARSE_ARGV
    1
    arg
    ""
    WAVEFRONT_SIZE
    "SOURCES;ARCHITECTURES;MATH;SUPPRESS_WARNINGS;COMPILE_OPTIONS"
  )
  string(
    CONCAT usage
    "<name> SOURCES <file>... [ARCHITECTURES <value>...] [MATH <value>...] [SUPPRESS_WARNINGS <group>...] "
    "[WAVEFRONT_SIZE 32|64] [COMPILE_OPTIONS <flag>...]"
  )
  _hipwright_reject_stray_arguments(hipwright_add_code_object "${usage}")
  if(NOT DEFINED arg_SOURCES)
    message(
      FATAL_ERROR
      "Hipwright: hipwright_add_code_object(${name}) needs SOURCES. Write:\n  hipwright_add_code_object(${usage})"
    )
  endif()
  foreach(source IN LISTS arg_SOURCES)
    if(source MATCHES "\\$<|^[A-Z_]+$")
      message(
        FATAL_ERROR
        "Hipwright: '${source}' in SOURCES of ${name} is neither a plain file name nor a keyword. Write:\n"
        "  hipwright_add_code_object(${usage})"
      )
    endif()
  endforeach()
  _hipwright_argument_or_variable(math MATH ${name})
  _hipwright_argument_or_variable(suppressed SUPPRESS_WARNINGS ${name})
  _hipwright_argument_or_variable(size WAVEFRONT_SIZE ${name})
  _hipwright_require_sdk()
  _hipwright_code_object_architectures()

  set(backend clang)
  set(target_names ${name})
  set(choice_origin "hipwright_add_code_object()")
  _hipwright_math_flags(math_flags "${math}")
  _hipwright_suppress_warnings_flags(warning_flags "${suppressed}")
  set(hip_sources ${arg_SOURCES})
  list(FILTER hip_sources EXCLUDE REGEX "\\.(ll|bc)$")
  string(COMPARE EQUAL "${hip_sources}" "" without_headers)
  _hipwright_wavefront_size_flags(size_flags ${size})
  string(REGEX MATCHALL "-mllvm[;=][^;]+" back_end_flags "${arg_COMPILE_OPTIONS}")
  get_property(root GLOBAL PROPERTY _HIPWRIGHT_ROOT)
  set(
    hip_flags
    ${sdk_flags}
    -std=c++17
    "-isystem${root}/include"
    ${math_flags}
    ${warning_flags}
    ${size_flags}
    ${arg_COMPILE_OPTIONS}
  )

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.dir")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.hsaco")
  file(MAKE_DIRECTORY "${folder}")
  if(architectures MATCHES ";")
    _hipwright_add_code_object_bundle("${output}")
  else()
    _hipwright_add_code_object_for("${architectures}" "${output}")
  endif()
  add_custom_target(${name} ALL DEPENDS "${output}")
  set_property(TARGET ${name} PROPERTY HIPWRIGHT_CODE_OBJECT "${output}")
endfunction()

function(_hipwright_code_object_architectures)
  if(DEFINED arg_ARCHITECTURES)
    _hipwright_resolve_architectures("${arg_ARCHITECTURES}" "ARCHITECTURES of ${name}" ${_HIPWRIGHT_BUILD_ARCHITECTURES})
  elseif(DEFINED _HIPWRIGHT_BUILD_ARCHITECTURES)
    set(architectures "${_HIPWRIGHT_BUILD_ARCHITECTURES}")
  else()
    _hipwright_requested_architectures()
    _hipwright_resolve_architectures("${request}" "${request_origin}")
    _hipwright_notice("Architectures: ${architectures} (from ${architectures_origin})")
  endif()
  if(architectures_fault)
    message(FATAL_ERROR "Hipwright: ${architectures_fault}")
  elseif("amdgcnspirv" IN_LIST architectures)
    message(
      FATAL_ERROR
      "Hipwright: the code object ${name} cannot be built for amdgcnspirv, which is not machine code. "
      "Give it ARCHITECTURES that name processors."
    )
  endif()
  _hipwright_propagate(architectures)
endfunction()

function(_hipwright_add_code_object_bundle output)
  # The bundler insists on an entry for a host, and the runtime ignores it.
  file(CONFIGURE OUTPUT "${folder}/host" CONTENT "")
  set(identifiers host-x86_64-unknown-linux-gnu)
  set(inputs "${folder}/host")
  foreach(architecture IN LISTS architectures)
    string(MD5 stem "${architecture}")
    _hipwright_add_code_object_for("${architecture}" "${folder}/${stem}.hsaco")
    list(APPEND identifiers "hipv4-amdgcn-amd-amdhsa--${architecture}")
    list(APPEND inputs "${folder}/${stem}.hsaco")
  endforeach()
  list(JOIN identifiers "," identifiers)
  list(TRANSFORM inputs PREPEND --input= OUTPUT_VARIABLE input_options)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND
      "${sdk_tool_dir}/clang-offload-bundler" --type=o --bundle-align=4096 "--targets=${identifiers}" ${input_options}
      "--output=${output}"
    DEPENDS ${inputs}
    COMMENT "Bundling code object ${name}"
    VERBATIM
  )
endfunction()

function(_hipwright_add_code_object_for architecture output)
  string(MD5 stem "${architecture}")
  set(stem "${folder}/${stem}")
  set(modules "")
  foreach(source IN LISTS arg_SOURCES)
    _hipwright_source_path(source "${source}" "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
    if(source MATCHES "\\.(ll|bc)$")
      list(APPEND modules "${source}")
      continue()
    endif()
    list(LENGTH modules number)
    set(module "${stem}-${number}.bc")
    # -MT takes its name as it is, and the build folder's path may need quoting.
    file(RELATIVE_PATH rule "${CMAKE_CURRENT_BINARY_DIR}" "${module}")
    # LLVM 15 links typed pointers into opaque ones, but not the other way round.
    list(PREPEND modules "${module}")
    # The driver's -MD lists the headers of the host pass, and there is none here.
    set(
      dependency_flags
      -Xclang
      -dependency-file
      -Xclang
      "${module}.d"
      -Xclang
      -MT
      -Xclang
      "${rule}"
    )
    add_custom_command(
      OUTPUT "${module}"
      COMMAND
        "${sdk_compiler}" "--offload-arch=${architecture}" -O3 ${hip_flags} -fgpu-rdc --cuda-device-only
        --no-gpu-bundle-output -emit-llvm ${dependency_flags} -o "${module}" -c -x hip "${source}"
      DEPENDS "${source}"
      DEPFILE "${module}.d"
      COMMENT "Compiling ${source} for ${architecture}"
      VERBATIM
    )
  endforeach()

  _hipwright_device_libraries(libraries "${architecture}" "${math}" ${size})
  _hipwright_math_switches(switches "${math}")
  set(denormals ieee)
  if("ftz" IN_LIST switches)
    set(denormals preserve-sign)
  endif()
  set(opt_flags --denormal-fp-math-f32=${denormals})
  if(sdk_compiler_version EQUAL 15)
    # Otherwise IR with typed pointers keeps them, and the device libraries then fail to load.
    list(APPEND opt_flags --opaque-pointers)
  endif()
  set(
    target_flags
    --target=amdgcn-amd-amdhsa
    "-mcpu=${architecture}"
    -nogpulib
    ${size_flags}
    ${back_end_flags}
  )
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${sdk_tool_dir}/llvm-link" --suppress-warnings ${modules} -o "${stem}.bc"
    # IR holds its denormal mode in each function's attributes, which clang's flags do not reach.
    COMMAND "${sdk_tool_dir}/opt" ${opt_flags} "${stem}.bc" -o "${stem}.bc"
    COMMAND
      "${sdk_tool_dir}/llvm-link" --suppress-warnings --only-needed --internalize "${stem}.bc" ${libraries} -o
      "${stem}.bc"
    COMMAND "${sdk_compiler}" ${target_flags} -O3 -Wno-override-module -c "${stem}.bc" -o "${stem}.o"
    COMMAND "${sdk_tool_dir}/ld.lld" -shared --no-undefined "${stem}.o" -o "${output}"
    DEPENDS ${modules} ${libraries}
    COMMENT "Linking code object ${name} for ${architecture}"
    VERBATIM
  )
endfunction()
