"""The names of a bundle's folder and files."""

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
    name = case_id.replace("/", "__")
    if len(name.encode()) <= _LONGEST:
        return name
    return f"{name.encode()[: _LONGEST - 17].decode(errors='ignore')}-{xxhash.xxh64_hexdigest(name.encode())}"


def buffer_file(buffer: str) -> str:
    return f"{buffer}.bin"
