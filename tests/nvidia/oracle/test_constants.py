"""What host code reads from the device's constants under nvcc. The CUDA mode's tests expect the same."""

from support.constants import CONSTANTS, PRINTED
from support.nvcc import run_nvcc
from support.process import run


def test_the_host_reads_the_initial_values(tmp_path):
    (tmp_path / "a.cu").write_text(CONSTANTS)
    run_nvcc("-w", tmp_path / "a.cu", "-o", tmp_path / "a")
    assert run(tmp_path / "a").stdout == PRINTED
