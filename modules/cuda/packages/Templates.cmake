# What the toolkit's packages Thrust, CUB, libcudacxx and CCCL load.
_hipwright_include(cuda/packages/Thrust)

_hipwright_publish_template_package(${CMAKE_FIND_PACKAGE_NAME})
