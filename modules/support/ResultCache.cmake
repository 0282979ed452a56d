# Results that took a tool's run are kept in the cache under a hash of all that they depend on, so an unchanged
# configure runs nothing and a changed one finds nothing stale.

# _hipwright_result_key(out input... [FILES file...]) gives the name of the cache entry. Files count by their time stamps.
function(_hipwright_result_key out)
  cmake_parse_arguments(PARSE_ARGV 1 _hipwright_arg "" "" "FILES")
  _hipwright_get(version _HIPWRIGHT_PACKAGE version)
  set(inputs "${version};${ARGN}")
  foreach(file IN LISTS _hipwright_arg_FILES)
    file(TIMESTAMP "${file}" stamp "%s" UTC)
    string(APPEND inputs ";${stamp}")
  endforeach()
  string(MD5 hash "${inputs}")
  set(${out} _HIPWRIGHT_RESULT_${hash} PARENT_SCOPE)
endfunction()
