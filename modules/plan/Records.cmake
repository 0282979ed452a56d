# The records that all stages of the pass share.

# Declares a type of subject: something for which actions are decided and applied. Each subject has those of the first
# row's fields that mean something for it (collect/Units.cmake). Decide and apply write the others.
function(_hipwright_subject_type type)
  _hipwright_record_type(${type} ${ARGN})
  _hipwright_add_fields(${type} directory group targets target names type mode language condition sources scopes computed_source)
  _hipwright_add_fields(${type} workaround causes pending_* has_source_options variables variable_*)
endfunction()

_hipwright_subject_type(
  BUILD
  has_started configuration              # whether the pass has begun, and the build type or else "?"
  met_directories binary_dirs groups     # the directories whose ends are seen, all directories, and the groups
  copied_targets copies_computed_target  # the targets whose COMPILE_OPTIONS another reads
  copied_sources interface_sources       # the <target>,<property> that lists of sources read, and all INTERFACE_SOURCES
  math_was_*                             # the values that HIPWRIGHT_MATH had when targets were created
  has_cxx_sources has_hip_objects has_relocatable_code has_relocatable_objects
  launched_units targets_with_launch_rules messages
)

# The key is the name of a target, or of a library in a link.
_hipwright_record_type(
  TARGET
  group source_dir binary_dir
  paths lookups sources       # its files, the names to look at them by, and their source records
  requests_* missing_sources  # what hipwright_configure(SOURCES) asks for each path, and the files that it lacks
  link_inputs handed_on       # the libraries in its own link, and those that it hands on to others
  imports_hip                 # whether it is imported with HIP objects
  final_link_options options_for_archive launcher_options
)
