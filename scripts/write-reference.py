#!/usr/bin/env python3
"""Writes docs/reference.md from the Markdown comments in the modules."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "reference.md"
# Each section takes the comments of the modules that match, in this order.
SECTIONS = {
    "Commands": [
        "commands/EnableHip.cmake",
        "commands/Configure.cmake",
        "commands/*.cmake",
        "testing/*.cmake",
        "Find*.cmake",
    ],
    "Settings": [
        "plan/Settings.cmake",
        "settings/*.cmake",
        "plan/Workarounds.cmake",
        "toolchain/*.cmake",
        "cuda/**/*.cmake",
    ],
    "Targets": ["plan/Targets.cmake", "plan/apply/Explain.cmake", "plan/apply/Launcher.cmake"],
}


def reference() -> str:
    parts = ["# Reference\n\n<!-- Written by scripts/write-reference.py from the comments in modules/. -->\n"]
    for title, patterns in SECTIONS.items():
        parts.append(f"## {title}\n")
        modules = dict.fromkeys(path for pattern in patterns for path in sorted((ROOT / "modules").glob(pattern)))
        for module in modules:
            for comment in re.findall(r"^#\[=\[\.md:\n(.*?)^#?\]=\]", module.read_text(), re.M | re.S):
                parts.append(re.sub(r"^##", "###", comment, flags=re.M))
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(reference())
