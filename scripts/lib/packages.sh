# shellcheck shell=bash disable=SC2034
# The Debian packages that the examples and the tests need.

root_tools=(mmdebstrap bubblewrap debian-archive-keyring uidmap)
example_packages=(hipcc libamdhip64-dev librocprim-dev cmake ninja-build g++)
test_packages=(
  make git ccache dpkg-dev file python3-pytest python3-hypothesis python3-numpy
  libamd-comgr-dev libcli11-dev libelf-dev libfmt-dev libmsgpack-cxx-dev libzstd-dev
  nlohmann-json3-dev zlib1g-dev pkgconf
)
declare -A suite_packages=(
  [bookworm]="libomp-15-dev"
  [trixie]="libomp-17-dev libhipcub-dev"
  [forky]="libomp-21-dev libhipcub-dev clang-tidy-21"
  [experimental]="libomp-22-dev libhipcub-dev llvm-spirv-22 clang-23 clang-tools-23 lld-23 llvm-23 libclang-rt-23-dev"
)

# Prints the packages of a suite's root, one a line.
packages_of() {
  local extra
  read -ra extra <<<"${suite_packages[$1]:-}"
  printf '%s\n' "${example_packages[@]}" "${test_packages[@]}" "${extra[@]}"
}
