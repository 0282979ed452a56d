# What a directory's GPU tests share is written to a script, which CTest and each test read.

_hipwright_record_type(
  TEST_SETUP
  file folder                      # that script, and the folder for the files of all directories
  cmake ctest                      # the programs, which a script that CTest reads is not told
  vendor windows                   # amd or nvidia, and whether the programs are for Windows
  sdk_root tool_dirs emulator
  architectures                    # the directory's, or nothing if they are not known
  emulated                         # the processors that the user asked to emulate
  must_run                         # whether a skip is a failure
  tests
  cmp0158 cmp0178 cross_compiling  # what add_test() goes by for launchers
)
_hipwright_record_type(
  TEST
  name setup
  gpus percent built_for  # what it needs, and the HIP_ARCHITECTURES of its program
  original previous       # for a copy, the test that it copies and the one that it follows
  usable                  # the devices that it can run on, as CTest starts
)
