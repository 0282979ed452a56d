_hipwright_include(commands/detail/Inspector commands/detail/KernelArguments)

#[=[.md:
## hipwright_kernel_report

```cmake
hipwright_kernel_report(<target>
                        [KERNELS <pattern>...] [EXCLUDE <pattern>...] [ARCHITECTURES <gpu>...]
                        [SORT <key>] [INSTRUCTIONS] [FORMAT table|json|markdown])
```

Adds the build target `<target>-kernels`, which builds `<target>` and prints each kernel's registers, spills,
scratch, LDS and occupancy. It is not part of the default build. It needs [hipwright-inspect](inspector.md).
The target is a library, a program or a `hipwright_add_code_object()`.

| Keyword | Meaning |
|---|---|
| `KERNELS`, `EXCLUDE` | Only, or all but, the kernels whose demangled names match. `*` is any text. |
| `ARCHITECTURES` | Only these processors, target IDs or families, as in `gfx90a`, `gfx11*` or `rdna3`. Each must match one that is built. |
| `SORT` | `name` (the default), `architecture`, or a figure such as `vgprs`, worst first. |
| `INSTRUCTIONS` | Also counts instructions. |
| `FORMAT` | The default is `table`. |

A pattern that matches no kernel fails the report.
#]=]
function(hipwright_kernel_report target)
  set(command hipwright_kernel_report)
  _hipwright_reject_empty_arguments(${command} "${ARGV}")
  set(value_keywords FORMAT SORT)
  set(list_keywords ARCHITECTURES EXCLUDE KERNELS)
  cmake_parse_arguments(PARSE_ARGV 1 _hipwright_arg INSTRUCTIONS "${value_keywords}" "${list_keywords}")
  _hipwright_reject_stray_arguments(
    ${command}
    "<target> [KERNELS <pattern>...] [EXCLUDE <pattern>...] [ARCHITECTURES <gpu>...] [SORT <key>] [INSTRUCTIONS] [FORMAT <format>]" "${_hipwright_arg_UNPARSED_ARGUMENTS}" "${_hipwright_arg_KEYWORDS_MISSING_VALUES}"
  )
  _hipwright_reject_repeated_keywords(${command} "${ARGN}" ${value_keywords})
  _hipwright_record(request KERNEL_REQUEST)
  foreach(keyword IN LISTS value_keywords list_keywords)
    _hipwright_write(${request} ${keyword} "${_hipwright_arg_${keyword}}")
  endforeach()
  _hipwright_reject_swallowed_keywords(${command} ${request} "${list_keywords}" ${value_keywords} INSTRUCTIONS)
  _hipwright_resolve_inspected_target(target "${target}" ${command})
  _hipwright_write(${request} target "${target}")
  if(TARGET "${target}-kernels")
    message(
      FATAL_ERROR
      "Hipwright: ${command}() would add the target '${target}-kernels', which exists. Call it once a target."
    )
  endif()

  _hipwright_inspector_command(report kernels ${request} ${command})
  if(DEFINED _hipwright_arg_SORT)
    set(registers "vgprs;agprs;sgprs;vgpr_spills;sgpr_spills;total_vgpr_spills;total_sgpr_spills")
    set(keys "name;architecture;${registers};scratch_bytes;lds_bytes;wavefront_size;occupancy")
    list(APPEND keys instructions vector_instructions)
    _hipwright_parse_choice(key "${_hipwright_arg_SORT}" "a sort key" "SORT of ${command}()" ${keys})
    list(APPEND report --sort=${key})
  endif()
  if(_hipwright_arg_INSTRUCTIONS)
    list(APPEND report --instructions)
  endif()

  add_custom_target(
    "${target}-kernels"
    COMMAND ${report}
    COMMENT "Kernels of ${target}"
    COMMAND_EXPAND_LISTS
    USES_TERMINAL
    VERBATIM
  )
  add_dependencies("${target}-kernels" "${target}")
endfunction()
