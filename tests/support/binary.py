"""Reads the device code in a built file, with LLVM's tools and independently of hipwright-inspect."""

import re
import struct

from support.process import run

MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"


def code_objects(path):
    """Maps each architecture in a file's first uncompressed bundle to its code object."""
    data = path.read_bytes()
    start = data.index(MAGIC)
    position = start + len(MAGIC) + 8
    found = {}
    for _ in range(struct.unpack_from("<Q", data, start + len(MAGIC))[0]):
        offset, size, length = struct.unpack_from("<QQQ", data, position)
        name = data[position + 24 : position + 24 + length].decode()
        position += 24 + length
        if not name.startswith("host"):
            found[re.search(r"(gfx|amdgcnspirv).*", name).group()] = data[start + offset : start + offset + size]
    return found


class DeviceCode:
    """The device code for one architecture (by default the first) in an object, library, program or code object."""

    def __init__(self, sdk, path, architecture=None):
        self.sdk = sdk
        self.path = path
        if MAGIC in path.read_bytes():
            objects = code_objects(path)
            self.path = path.with_name(f"{path.name}.device")
            self.path.write_bytes(objects[architecture or next(iter(objects))])

    def _read(self, tool, *options):
        return run(self.sdk.tool(tool), *options, self.path).stdout

    @property
    def metadata(self):
        return self._read("llvm-readelf", "--notes")

    @property
    def symbols(self):
        return self._read("llvm-nm", "--demangle")

    @property
    def disassembly(self):
        """Every instruction with its operands, without the file's name or addresses."""
        return "\n".join(re.findall(r"^\t(.*?)\s*//", self._read("llvm-objdump", "-d"), re.M))

    @property
    def functions(self):
        """Maps each function's symbol to its instructions' names."""
        parts = re.split(r"^[0-9a-f]+ <(.+)>:$", self._read("llvm-objdump", "-d"), flags=re.M)
        bodies = zip(parts[1::2], parts[2::2], strict=True)
        return {name: re.findall(r"(?:^\t|:: )([a-z]\w+)", body, re.M) for name, body in bodies}

    @property
    def debug_statistics(self):
        return self._read("llvm-dwarfdump", "--statistics")
