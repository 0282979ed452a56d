"""Reads the declarations of CUDA and of HIP, and writes the tables that join them."""
