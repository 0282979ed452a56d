"""GPU detection is the one thing that the tests mock."""

import os


def fake_gpus(folder, *names):
    """An environment in which the SDK's detection tool prints these names."""
    tool = folder / "fake-gpus" / "amdgpu-arch"
    tool.parent.mkdir(exist_ok=True)
    tool.write_text("#!/bin/sh\n" + "".join(f"echo {name}\n" for name in names))
    tool.chmod(0o755)
    return {"PATH": f"{tool.parent}:{os.environ['PATH']}"}
