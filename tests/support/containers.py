"""Writes the container formats, for the versions and the faults that no compiler at hand gives."""

import struct
import zlib

MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"


def bundle(*images):
    entry_id = b"hipv4-amdgcn-amd-amdhsa--gfx"
    offset = len(MAGIC) + 8 + len(images) * (24 + len(entry_id))
    header = MAGIC + struct.pack("<Q", len(images))
    for image in images:
        header += struct.pack("<3Q", offset, len(image), len(entry_id)) + entry_id
        offset += len(image)
    return header + b"".join(images)


def zstd_frame(data):
    """One stored block, which needs no zstd library."""
    assert len(data) < 1 << 17
    block = (len(data) << 3 | 1).to_bytes(3, "little")
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(data)) + block + data


def compressed(data, version=3, method="zlib", raw_size=None):
    stream = zlib.compress(data) if method == "zlib" else zstd_frame(data)
    raw_size = len(data) if raw_size is None else raw_size
    if version == 1:
        sizes = struct.pack("<I", raw_size)
    elif version == 2:
        sizes = struct.pack("<2I", 24 + len(stream), raw_size)
    else:
        sizes = struct.pack("<2Q", 32 + len(stream), raw_size)
    return b"CCOB" + struct.pack("<2H", version, method == "zstd") + sizes + bytes(8) + stream


def offload_binary(*images, version=2):
    offset = 32 + 40 * len(images)
    entries = b""
    for image in images:
        entries += struct.pack("<2HI4Q", 1, 4, 0, 0, 0, offset, len(image))
        offset += len(image)
    size_or_count = 40 if version == 1 else len(images)
    header = b"\x10\xff\x10\xad" + struct.pack("<I3Q", version, offset, 32, size_or_count)
    return header + entries + b"".join(images)


def with_metadata(code_object, start):
    """Overwrites the start of the metadata note's content."""
    offset = code_object.index(b"AMDGPU\0\0") + 8
    return code_object[:offset] + start + code_object[offset + len(start) :]


def archive(*members):
    """Each member is a name, as its header spells it, and the data."""
    entries = [f"{name:48}{len(data):<10}`\n".encode() + data + b"\n" * (len(data) % 2) for name, data in members]
    return b"!<arch>\n" + b"".join(entries)
