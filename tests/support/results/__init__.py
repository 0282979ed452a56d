"""Compares the results of CUDA's functions with those that nvcc gives. tests/nvidia/oracle/test_results.py uses it."""
