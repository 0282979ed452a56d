"""Checks of the device functions whose results depend on memory or on other threads. scripts/cuda-lanes runs them."""
