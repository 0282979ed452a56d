#!/bin/sh
# run-gpu-test.sh <cmake> <argument>... -P RunGpuTest.cmake -- :<word>...
# That script prints what to do. The shell then becomes the program, so CTest's signals, its streams and the program's
# status pass through nothing.

# CTest counts a signal as a failure, whatever the test's properties are.
trap 'kill $$' EXIT

# The test's libraries are for its program, and may not suit CMake.
_hipwright_plan=$(
  export _HIPWRIGHT_PROCESS=$$ _HIPWRIGHT_LD_PRELOAD=":${LD_PRELOAD-}" _HIPWRIGHT_LD_LIBRARY_PATH=":${LD_LIBRARY_PATH-}"
  _hipwright_libraries=${_HIPWRIGHT_CTEST_LD_LIBRARY_PATH-$_HIPWRIGHT_LD_LIBRARY_PATH}
  LD_PRELOAD='' LD_LIBRARY_PATH=${_hipwright_libraries#:} "$@" </dev/null
) || exit
_hipwright_program=
eval "${_hipwright_plan#-- }"
if [ ! -x "$_hipwright_program" ]; then
  echo "Hipwright: the test did not run, because $_hipwright_program is not executable."
  exit
fi

# dash forgets variables with names such as a.b. env would take a path with an = for one more, so nice stands between.
_hipwright_forgotten=$(
  unset LD_PRELOAD LD_LIBRARY_PATH
  LC_ALL=C command -p sed -zn "/^[A-Za-z_][A-Za-z0-9_]*=/d; /=/!d; s/'/'\\\\''/g; s/.*/'&' /p" "/proc/$$/environ" 2>/dev/null |
    command -p tr -d '\0'
)
if [ -n "$_hipwright_forgotten" ]; then
  eval "set -- $(command -pv env) -- $_hipwright_forgotten $(command -pv nice) -n 0 \"\$@\""
fi
# bash runs no trap after an exec that fails.
# shellcheck disable=SC3044
[ -z "${BASH_VERSION-}" ] || shopt -s execfail 2>/dev/null
exec "$@"
