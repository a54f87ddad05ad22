"""results.jsonl: each result is one line of strict JSON, in ASCII."""

from __future__ import annotations

import codecs
import json
import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from sys import intern

import msgspec
import xxhash
from msgspec.structs import replace

from ropereport.model.records import NO_ERROR, Result
from ropereport.storage.json_records import as_record, opened, parse_json

_BATCH = 100  # results that are written at a time
_AS_JSON_ESCAPES = "ropereport.json"  # the name of an error handler for `str.encode`

_encoder = msgspec.json.Encoder()
_decoder = msgspec.json.Decoder(Result)


def _json_escapes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end]).strip('"'), error.end


codecs.register_error(_AS_JSON_ESCAPES, _json_escapes)


def line_of(result: Result) -> bytes:
    if not math.isfinite(result.share):
        result = replace(result, share=NO_ERROR, infinite_error=True)
    result.share = result.share or NO_ERROR
    with suppress(UnicodeEncodeError):  # a file name that is not UTF-8
        line = _encoder.encode(result)
        if line.isascii():
            return line + b"\n"
    return json.dumps(msgspec.to_builtins(result), separators=(",", ":")).encode() + b"\n"


def write_results(path: Path, results: Sequence[Result]) -> None:
    with path.open("wb") as file:
        for start in range(0, len(results), _BATCH):
            file.write(_lines_of(results[start : start + _BATCH]))


def _lines_of(results: Sequence[Result]) -> bytes:
    """Encode them all at once, which is quicker, unless one of them needs the care of `line_of`."""
    if math.isfinite(sum([result.share for result in results])):
        with suppress(UnicodeEncodeError):
            lines = _encoder.encode_lines(results)
            return lines if lines.isascii() else lines.decode().encode("ascii", _AS_JSON_ESCAPES)
    return b"".join(map(line_of, results))


class ResultReader:
    """It keeps only once in memory what results have in common: one case on five chips, or on two nights."""

    def __init__(self) -> None:
        self._by_id: dict[str, Result] = {}
        self._by_call: dict[str, Result] = {}
        self._passes: dict[bytes, Result] = {}  # by the digests of their lines

    def read(self, path: Path, may_be_torn: bool, more_follow: bool) -> list[Result]:
        """A pass whose very line was in an earlier file is the same object. Failures are not, as waivers change them.

        `may_be_torn` says that the run was cut short, so its last line may not be whole.
        """
        results = []
        with opened(path) as file:
            for number, line in enumerate(file, 1):
                if may_be_torn and not line.endswith(b"\n"):
                    break
                digest = xxhash.xxh3_128_digest(line) if more_follow or self._passes else b""
                result = self._passes.get(digest)
                if result is None:
                    result = _decode(line, path, number)
                    self._share_memory(result)
                    if more_follow and result.outcome == "pass":
                        self._passes[digest] = result
                results.append(result)
        return results

    def _share_memory(self, result: Result) -> None:
        result.op = intern(result.op)
        result.chip = intern(result.chip)
        result.expected = intern(result.expected)
        if result.soc:
            result.soc = intern(result.soc)
        twin = self._by_id.setdefault(result.id, result)
        result.id = twin.id
        if twin is result:
            twin = self._by_call.setdefault(result.call, result)
        if twin is not result and result.call == twin.call and result.traits == twin.traits:
            result.call, result.traits = twin.call, twin.traits
            if result.digest == twin.digest and result.rules == twin.rules:
                result.digest, result.rules = twin.digest, twin.rules
        else:
            traits = result.traits
            for name, value in traits.items():
                if type(value) is str:
                    traits[name] = intern(value)


def _decode(line: bytes, path: Path, number: int) -> Result:
    try:
        result = _decoder.decode(line)
    except (msgspec.DecodeError, ValueError, RecursionError):  # damage, or text that is not valid Unicode
        result = as_record(parse_json(line.rstrip(), path, number), Result, f"{path}:{number}")
    if result.infinite_error:
        result.share, result.infinite_error = math.inf, False
    return result
