"""The names of a bundle's folder and files."""

import os

import xxhash

FORMAT = 1
MANIFEST = "case.json"
FLAT = "call.txt"
SEQUENCE = "sequence.txt"
STATUS = "status.txt"
REPORT = "report.txt"
RESULT = "result_"  # before the name of a buffer's file

_LONGEST = 200  # bytes, well within what file systems take


def folder_name(case_id: str) -> str:
    """On disk it is UTF-8, whatever the locale."""
    name = case_id.replace("/", "__").encode()
    if len(name) > _LONGEST:
        start = name[: _LONGEST - 17].decode(errors="ignore")
        name = f"{start}-{xxhash.xxh64_hexdigest(name)}".encode()
    return os.fsdecode(name)


def buffer_file(buffer: str) -> str:
    return f"{buffer}.bin"
