"""A softmax on an AMD GPU."""

from ._core import gpu_count, softmax

__all__ = ["gpu_count", "softmax"]
