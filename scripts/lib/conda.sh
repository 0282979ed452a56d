# shellcheck shell=bash
# Tools that Debian lacks, or has in one version only, come from conda-forge.

# conda_tools NAME SPEC...: installs the packages once, in the cache, and prints their prefix.
conda_tools() {
  local prefix=${cache_dir:?}/tools/$1
  shift
  if [[ $(cat "$prefix/specs.txt" 2>/dev/null) != "$*" ]]; then
    have micromamba || die "Installing $* needs micromamba on PATH. Install it, then run this again."
    say "Installing from conda-forge into $prefix: $*"
    rm -rf "$prefix"
    micromamba create --yes --quiet --root-prefix "$cache_dir/conda" --prefix "$prefix" \
      --override-channels --channel conda-forge "$@" >&2 || die "micromamba could not install $*."
    echo "$*" >"$prefix/specs.txt"
  fi
  echo "$prefix"
}
