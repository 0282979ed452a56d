// All that the expressions of instructions.table use. Only the device's pass of a source with inline PTX reads this.
#pragma once
#pragma GCC system_header

#include "registers.h"

#include "comparisons.h"
#include "conversions.h"
#include "floats.h"
#include "integers.h"
#include "memory.h"
#include "threads.h"
#include "video.h"
