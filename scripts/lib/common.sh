# shellcheck shell=bash
# Paths, messages and Debian packages for every script.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache_dir=${HIPWRIGHT_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/hipwright}
export source_dir cache_dir

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

# Installs those of the named Debian packages that are missing.
install_packages() {
  local package missing=() elevate=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    have sudo || die "Packages are missing. Run as root: apt-get install ${missing[*]}"
    elevate=(sudo)
  fi
  say "Installing with apt-get: ${missing[*]}"
  "${elevate[@]}" apt-get update >&2
  "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}
