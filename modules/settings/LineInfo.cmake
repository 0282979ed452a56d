_hipwright_include(plan/Conditions plan/Facts plan/Settings plan/decide/Actions)

#[=[.md:
## LINE_INFO

A boolean, off by default. Adds line tables to device code, for [profilers](tools.md#profiling), and changes no
instruction. Code that already has full debug information keeps it. For nvcc it is `-lineinfo`. The variable also
reaches the HIP sources of `hipwright_add_code_object()`.
#]=]
_hipwright_setting(LINE_INFO BOOLEAN DEFAULT off)
_hipwright_own_flags(LINE_INFO -gline-tables-only -gline-directives-only -gmlt -g1 -lineinfo --generate-line-info)
_hipwright_flag_fact(nvcc_debug_flags -G --device-debug)

# The last -g flag wins, so clang's would take the variables out of a -g. nvcc warns about both together.
function(_hipwright_decide_line_info unit choice value)
  if(NOT value)
    return()
  endif()
  _hipwright_read(unit backend can_launch unoptimised has_debug_info unseen_debug_flags DEVICE_DEBUG)
  set(flags -Xarch_device -gline-tables-only)
  if(unit_can_launch)
    _hipwright_act(${choice} mark -D_HIPWRIGHT_MARK_LINE_INFO)
    _hipwright_act(${choice} show ${flags} WHERE "device code lacks full debug information")
    return()
  elseif(unit_backend STREQUAL "nvcc")
    set(flags -lineinfo)
  endif()
  if(unit_DEVICE_DEBUG STREQUAL "full")
    _hipwright_any(unit_has_debug_info "${unit_has_debug_info}" "${unit_unoptimised}")
  endif()
  _hipwright_not(lacks_lines "${unit_has_debug_info}")
  _hipwright_act(${choice} compile ${flags} IF "${lacks_lines}" OTHERWISE "the device code has full debug information")
  if(unit_unseen_debug_flags)
    list(JOIN unit_unseen_debug_flags " or " flags)
    _hipwright_act(
      ${choice}
      notice
      "Without the launcher, LINE_INFO does not see ${flags} on a source of <TARGETS> or under a condition, so one may "
      "override the other. Give that flag to the whole target, or choose LINE_INFO off."
    )
  endif()
endfunction()
