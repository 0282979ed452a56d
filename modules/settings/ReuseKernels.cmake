_hipwright_include(plan/Settings settings/detail/SeparatePasses)

#[=[.md:
## REUSE_KERNELS

A boolean, off by default. When a source is compiled again, clang's front end runs for each GPU and for the host. If it
gives the same result as before, the machine code from before is used, and the optimiser does not run. The results are
kept in the build folder, and in ccache if the build uses that. The target `hipwright-reuse` shows what the last build
reused. See [Reusing kernels](reuse.md).

With relocatable device code, `amdgcnspirv` or nvcc, configure says so and the target is built in the ordinary way. If a
flag such as `-save-temps` prevents reuse, the build says so.
#]=]
_hipwright_setting(REUSE_KERNELS BOOLEAN DEFAULT off)

function(_hipwright_decide_reuse_kernels unit choice value)
  if(value)
    _hipwright_obstacle_to_separate_passes(obstacle ${unit})
    _hipwright_launch_separate_passes(${unit} ${choice} reuse "${obstacle}" "does not reuse kernels")
  endif()
endfunction()
