// Microsoft's header of this name declares functions that clang's HIP headers define for the device.
#pragma once
