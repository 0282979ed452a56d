"""The intrinsics that round correctly must do so under --use_fast_math too, where they flush denormals."""

import re

from support.process import ROOT
from support.results.calls import Topic
from support.results.scalars import CALLS

CUDA_FAST = (
    *("-fgpu-flush-denormals-to-zero", "-fno-hip-fp32-correctly-rounded-divide-sqrt"),
    *(f"-DHIPWRIGHT_APPROX_{part}" for part in ("DIV_SQRT", "EXP_LOG", "TRIG")),
    *("-include", ROOT / "include" / "hipwright" / "detail" / "fast_math.hpp"),
)
ROUNDED = [call for call in CALLS if re.match(r"__(f\w+_r[nzud]\(.* of float|saturatef|double2float)", call.key)]
TOPIC = Topic(ROUNDED, nvcc_flags=("--use_fast_math",), clang_flags=CUDA_FAST)
