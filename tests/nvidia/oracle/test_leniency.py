"""nvcc's verdict on the programs with which tests/cuda/test_cuda_leniency.py checks ours."""

from support.leniency import ACCEPTED, REFUSED, errors_of_each, source_of
from support.nvcc import cuda_program, nvccs_gcc, run_nvcc
from support.process import run

FLAGS = ("-std=c++17", "-arch=sm_80", "--extended-lambda")


def test_nvcc_accepts_them_and_runs_no_constructor_for_shared_memory(tmp_path):
    source = tmp_path / "a.cu"
    source.write_text(source_of(ACCEPTED)[0])
    run_nvcc(*FLAGS, "--keep", "--keep-dir", tmp_path, "-c", source, "-o", tmp_path / "a.o")
    ptx = (tmp_path / "a.ptx").read_text()
    assert "shared_constructor" in ptx and str(0x5EED) not in ptx


def test_nvcc_refuses_the_others(tmp_path):
    def compile_source(text):
        (tmp_path / "a.cu").write_text(text)
        return run(cuda_program("nvcc"), "-ccbin", nvccs_gcc(), *FLAGS, "-c", "a.cu", cwd=tmp_path, check=False).stderr

    errors = errors_of_each({name: text for name, (text, _) in REFUSED.items()}, compile_source)
    assert set(errors) == set(REFUSED)
