# A round of collect, decide and apply before the pass's own. It takes what only nvcc understands out of the project's
# directories, targets and sources, so that the pass meets only flags that clang knows.
_hipwright_include(cuda/Record cuda/collect/Scopes cuda/decide/Exports cuda/decide/Scopes cuda/toolchain/Toolkit)
_hipwright_include(internals/InsideDirectory plan/apply/Apply plan/collect/GeneratorExpressions)

# For a function that runs as a directory ends.
macro(_hipwright_translate_directory)
  if(_HIPWRIGHT_CUDA_IS_HIP)
    _hipwright_collect_cuda_directory(_hipwright_translation)
    _hipwright_decide_translation(${_hipwright_translation})
    _hipwright_apply_to_current_directory(${_hipwright_translation})
  endif()
endmacro()

# A directory that has ended has a variable with its translated flags, which hides what was forced into the cache since.
function(_hipwright_translate_forced_flags binary_dirs)
  foreach(binary_dir IN LISTS binary_dirs)
    _hipwright_collect_forced_cuda_flags(translation "${binary_dir}")
    if(NOT translation STREQUAL "" AND NOT binary_dir STREQUAL CMAKE_BINARY_DIR)
      _hipwright_decide_translation(${translation})
      _hipwright_inside_directory("${binary_dir}" "_hipwright_apply_to_current_directory(${translation})")
    endif()
  endforeach()
endfunction()

function(_hipwright_translate_targets binary_dirs)
  _hipwright_translate_forced_flags("${binary_dirs}")
  _hipwright_collect_cuda_targets(translation "${binary_dirs}")
  _hipwright_decide_translation(${translation})
  _hipwright_apply(${translation})
  _hipwright_read(translation cuda_scopes)
  _hipwright_write(_HIPWRIGHT_CUDA target_scopes "${translation_cuda_scopes}")
  foreach(scope IN LISTS translation_cuda_scopes)
    _hipwright_read(scope kind name text_LINK_LIBRARIES text_INTERFACE_LINK_LIBRARIES)
    set(links "${scope_text_LINK_LIBRARIES};${scope_text_INTERFACE_LINK_LIBRARIES}")
    if(scope_kind MATCHES "interface|target")
      _hipwright_certain_items(certain "${scope_text_LINK_LIBRARIES}")
      _hipwright_possible_items(possible "${links}")
      _hipwright_provide_cuda_libraries(${scope_name} "${possible}" "${certain}")
    endif()
  endforeach()
endfunction()

function(_hipwright_prepare_cuda_exports)
  _hipwright_get(scopes _HIPWRIGHT_CUDA target_scopes)
  _hipwright_record(translation TRANSLATION)
  _hipwright_decide_exports(${translation} "${scopes}")
  _hipwright_apply(${translation})
endfunction()

# The kind of action that only a translation has.
_hipwright_include(cuda/apply/Definitions)
