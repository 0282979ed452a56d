"""What the files `*_by_hand.h` of include/hipwright/cuda/api define and use."""

import re
from pathlib import Path

DEFINITION = re.compile(r"^static inline [^(]*?(\w+)\(", re.MULTILINE)


class ByHand:
    def __init__(self, folder: Path) -> None:
        text = re.sub(r"//.*", "", "".join(path.read_text() for path in sorted(folder.glob("*/*_by_hand.h"))))
        self.defined = set(DEFINITION.findall(text))
        self.words = set(re.findall(r"\w+", text))
        # A C++ overload leaves the function of its name to be generated.
        overloads = re.findall(r"^#ifdef __cplusplus$.*?^#endif", text, re.MULTILINE | re.DOTALL)
        for block in overloads:
            text = text.replace(block, "")
        self.replaced = set(DEFINITION.findall(text))

    def name_of_generated(self, name: str) -> str:
        """A function by hand takes the generated one's place, and may call it as hipwright_plain_<name>."""
        plain = f"hipwright_plain_{name.removeprefix('hipwright_')}"
        return name if name not in self.replaced else plain if plain in self.words else ""
