# GPU tests (docs/gpu-tests.md), and where they join the rest.
_hipwright_include(testing/Diagnosis testing/EmulatedTests)

_hipwright_on(pass_ends _hipwright_check_emulator_is_used)
_hipwright_on(doctor_reports _hipwright_doctor_emulator)

_hipwright_include(testing/AddTest)
