// Flags that mean something to the host's processor only. The device pass rejects them, crashes, or adds
// instrumentation that nothing reports on. A flag that it honours, such as -fno-omit-frame-pointer, does not belong here.
// HostOnlyFlags.cmake reads the rows, and the launcher includes them.
//
// Each is the start of a flag. The flag that switches it off is listed too, so that the device gets neither.
"--coverage",
"-fbasic-block-sections",
"-fcf-protection",
"-finstrument-functions",
"-fpatchable-function-entry",
"-fprofile-arcs", "-fno-profile-arcs",
"-fsplit-machine-functions", "-fno-split-machine-functions",
"-fsplit-stack", "-fno-split-stack",
"-fstack-protector", "-fno-stack-protector",
"-ftrapv",
"-fxray-instrument", "-fno-xray-instrument",
"-fzero-call-used-regs",
"-mbranch-protection",
"-mfpmath",
"-mfunction-return",
"-mlong-double",
"-mstack-protector-guard",
"-mtls-dialect",
