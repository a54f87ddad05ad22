"""Read the JSON of a run folder. Each error names the file, the place and the cause."""

from __future__ import annotations

import codecs
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import msgspec

from ropereport.model.records import RunError

Record = TypeVar("Record")


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """The file, after any byte order mark."""
    try:
        with path.open("rb", buffering=1 << 18) as file:
            if file.read(len(codecs.BOM_UTF8)) != codecs.BOM_UTF8:
                file.seek(0)
            yield file
    except OSError as error:
        raise RunError(f"{path}: {error.strerror}. Give a folder that `ropecheck run` or `report` wrote.") from None


def parse_json(data: bytes, path: Path, first_line: int = 1) -> Any:
    try:
        return json.loads(data.decode("utf-8", "surrogateescape"))
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise RunError(f"{path}:{line}: the file is damaged, since this is not JSON: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise RunError(f"{path}:{first_line}: the file is damaged, since this is not JSON: {error}") from None


def as_record(parsed: Any, record_type: type[Record], place: Path | str) -> Record:
    try:
        return msgspec.convert(parsed, record_type)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RunError(f"{place}: the file is damaged: {error}") from None
