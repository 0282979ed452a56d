# shellcheck shell=sh
# The launcher in front of a link of relocatable device code. A shell runs the link, because `cmake -P` would take some
# of its arguments, such as a lone -L, for its own.
#
#   sh link.sh <cmake> [<name>=<value>...] [<launcher>...] <compiler> <argument>...
cmake=$1
shift
case $1 in
  [A-Za-z_]*=*) set -- env "$@" ;;
esac
"$@" || exit

depfile=
for argument; do
  case $argument in
    *--dependency-file[=,]*) depfile=${argument#*--dependency-file?} ;;
  esac
done
if [ -f "$depfile" ]; then
  exec "$cmake" "-DDEPFILE=$depfile" -P "${0%/*}/PruneDepfile.cmake"
fi
