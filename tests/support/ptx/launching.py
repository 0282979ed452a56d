"""Compiles CUDA sources through the launcher, with no project around them."""

from dataclasses import dataclass
from pathlib import Path

from support.process import run
from support.project import shared_launcher
from support.sdk import Sdk


@dataclass
class Launched:
    """The launcher keeps its files in `folder`."""

    sdk: Sdk
    folder: Path
    options: tuple = ()

    def compile(self, source, *flags, **options):
        """Writes the file `output` of the folder."""
        launcher = (shared_launcher(), f"--compiler={self.sdk.compiler}", "--cuda", *self.options, "--")
        files = ("-MD", "-MF", "output.d", "-o", "output", "-x", "hip", "-c", source)
        return run(*launcher, self.sdk.compiler, *self.sdk.flags, *flags, *files, cwd=self.folder, **options)

    def assembly(self, source, *flags, architecture=None):
        target = f"--offload-arch={architecture or self.sdk.rdna}"
        self.compile(source, target, "--cuda-device-only", "-S", "-Qunused-arguments", *flags)
        return (self.folder / "output").read_text()

    def program(self, source, *flags):
        self.compile(source, *flags)
        self.sdk.clang(self.folder / "output", self.sdk.library, "-lstdc++", "-lm", "-o", self.folder / "program")
        return self.folder / "program"
