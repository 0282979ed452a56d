# shellcheck shell=bash
# Gets a script an SDK that can build for gfx1100.

# shellcheck source=scripts/lib/packages.sh
source "${source_dir:?}/scripts/lib/packages.sh"

sdk_works() {
  have cmake && cmake -DHIPWRIGHT_ARCHITECTURES=gfx1100 -P "$source_dir/cmake/HipwrightDoctor.cmake" >/dev/null 2>&1
}

# Debian 12 packages HIP 5.2, which has no device libraries for gfx11.
debian_sdk_is_too_old() {
  local release
  release=$(cut -d. -f1 /etc/debian_version)
  [[ $release =~ ^[0-9]+$ ]] && ((release < 13))
}

# require_sdk PACKAGE... -- COMMAND...
# Returns once this machine has an SDK and the packages, or else runs the command in a private root and exits.
require_sdk() {
  local packages=()
  while [[ $1 != -- ]]; do
    packages+=("$1")
    shift
  done
  shift
  [[ -z ${HIPWRIGHT_SUITE:-} ]] || return 0

  if sdk_works; then
    say "Using the ROCm that is installed"
    # Debian's ROCm packages belong with Debian's SDK only.
    if ! dpkg-query -S /usr/include/hip/hip_version.h >/dev/null 2>&1; then
      mapfile -t packages < <(printf '%s\n' "${packages[@]}" | grep -vE 'hip|roc|comgr|^cmake$')
    fi
    if is_debian; then
      install_packages "${packages[@]}"
    else
      say "This also needs, by their Debian names: ${packages[*]}"
    fi
  elif ! is_debian; then
    die "No ROCm here can build for gfx1100; 'cmake -P cmake/HipwrightDoctor.cmake' says why. Install ROCm 5.7 or" \
      "later (Fedora: rocm-hip-devel rocprim-devel, Arch: rocm-hip-sdk), and, by their Debian names: ${packages[*]}"
  elif debian_sdk_is_too_old; then
    say "This Debian's ROCm is too old for gfx1100, so this runs in a private root with forky's"
    exec "$source_dir/scripts/with-sdk" forky "$@"
  else
    install_packages "${packages[@]}"
  fi
}
