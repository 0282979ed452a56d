import re
import runpy

import pytest

from support.process import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = "".join(path.read_text() for path in (ROOT / "modules").rglob("*.cmake"))
REFERENCE = (ROOT / "docs" / "reference.md").read_text()


def test_the_reference_is_up_to_date():
    script = runpy.run_path(ROOT / "scripts" / "write-reference.py")
    assert script["reference"]() == REFERENCE, "run scripts/write-reference.py"


@pytest.mark.parametrize(
    "pattern", [r"^(?:function|macro)\((hipwright_\w+)", r"^_hipwright_(?:setting|warning_group)\(\s*(\w+)"]
)
def test_the_reference_names_every_command_setting_and_group(pattern):
    names = re.findall(pattern, MODULES, re.M)
    assert names and [name for name in names if name not in REFERENCE] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
    ):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
