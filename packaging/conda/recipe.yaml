package:
  name: hipwright
  # A recipe cannot read cmake/HipwrightVersion.cmake, so a test keeps the two equal.
  version: "0.2.0"

source:
  path: ../..
  filter: [CMakeLists.txt, LICENSE, README.md, cmake/**, docs/**, include/**, modules/**, presets/**]

build:
  number: 0
  noarch: generic
  script:
    - cmake -S . -B build -G Ninja
    - cmake --install build --prefix "$PREFIX"

requirements:
  build:
    - cmake >=3.24
    - ninja
  run_constraints:
    - cmake >=3.24

tests:
  - package_contents:
      files:
        - share/hipwright/cmake/HipwrightConfig.cmake
        - share/hipwright/include/hipwright/math.hpp
        - share/hipwright/modules/FindROCmSDK.cmake
        - share/hipwright/presets/hipwright.json

about:
  summary: Dependable CMake builds for AMD GPUs (ROCm, HIP)
  license: MIT
  license_file: LICENSE
