# A source record stands for all the files that agree in what matters, whatever their names and targets.

_hipwright_record_type(
  SOURCE
  language     # "?" if it cannot be known, and ".cu" for a .cu file that nothing compiles
  flags        # their own relevant flags and options
  requests     # their own settings, as <keyword>=<value>=<origin>, the strongest last
  uses_openmp  # whether their text does; read only in a target that has OpenMP
  record       # the record itself, so that it can stand where a unit's kind of source can
  with_*       # the record that these files have under further requests
)

function(
  _hipwright_source_record
  out
  language
  flags
  requests
  uses_openmp
)
  string(MD5 hash "${language}|${flags}|${requests}|${uses_openmp}")
  set(source _HIPWRIGHT_SOURCE/${hash})
  get_property(exists GLOBAL PROPERTY ${source}.language SET)
  if(NOT exists)
    _hipwright_write(${source} record ${source} language "${language}" flags "${flags}" requests "${requests}" uses_openmp ${uses_openmp})
  endif()
  set(${out} "${source}" PARENT_SCOPE)
endfunction()
