"""With relocatable device code, a static device variable links although a kernel uses it before the host does."""

import re

import pytest

from support.binary import DeviceCode
from support.builds import does_nothing
from support.kernels import NO_HEADERS, PRELUDE
from support.process import run
from support.project import MODES, Project

RELOCATABLE = "-DHIPWRIGHT_RELOCATABLE_DEVICE_CODE=ON"

SOURCE = """
static __attribute__((device)) int table[4];
namespace outer { namespace { static __attribute__((constant)) int factor; } static __attribute__((device)) int late; }
__attribute__((device)) int NAME(look_up)(int i) { return table[i]; }
KERNEL NAME(kernel)(int* v) { *v = NAME(look_up)(*v) * outer::factor + outer::late; }
template <class T> static const void* in_template() { return &outer::late; }
bool NAME(host)() { const void* volatile used[] = {table, &outer::factor, in_template<int>()}; return used[0]; }
"""


def program(project):
    project.write("shared.hpp", PRELUDE + SOURCE)
    project.write("a.hip", '#define NAME(name) name##_a\n#include "shared.hpp"\nint main() { return !host_a(); }')
    project.write("b.hip", '#define NAME(name) name##_b\n#include "shared.hpp"')
    project.lists(f"{NO_HEADERS}add_executable(app)\nhipwright_add_sources(app a.hip b.hip)")
    return project


@pytest.mark.parametrize("mode", [MODES[0], *(pytest.param(mode, marks=pytest.mark.long) for mode in MODES[1:])])
def test_the_kernels_and_the_host_name_the_same_variables(tmp_path, sdk, mode):
    project = program(Project(tmp_path, sdk, mode))
    project.configure(RELOCATABLE, "-DCMAKE_BUILD_TYPE=Release")
    assert "cannot link" not in project.build().text
    assert does_nothing(project)
    app = project.build_dir / "app"
    run(app)
    symbols = run(sdk.tool("llvm-nm"), DeviceCode(sdk, app).path).stdout
    defined = re.findall(r" [BDR] (\S*(?:table|factor|late)\S*)", symbols)
    assert len(defined) == 6 and " U " not in symbols
    host_objects = b"".join(project.object("app", name).read_bytes() for name in ("a.hip", "b.hip"))
    assert all(name.encode() + b"\0" in host_objects for name in defined)

    project.configure("-DHIPWRIGHT_DISABLE_WORKAROUNDS=static_device_variables")
    project.build_fails("undefined.* symbol: .*table")
