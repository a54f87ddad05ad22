"""A race may never recur, so the first failures of each kind keep their bundle and the target's actual output."""

from __future__ import annotations

import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ropecheck.binaries.results import write_results
from ropecheck.protocol.backend import TargetInfo
from ropecheck.protocol.observation import CallAborted, Observation, Reply
from ropegen.bundles.names import folder_name
from ropegen.bundles.write import call_folders, write_bundle
from ropegen.data.memory import Buffers
from ropegen.model.case import Case
from ropereport.model.records import Result

FOLDER = "evidence"
EACH_KIND = 3
MOST_BYTES = 256 << 20  # of one run

_UNPORTABLE = re.compile(r'[":<>|*?\\]')  # GitHub refuses a whole artifact for one of these in a path

Files = dict[str, bytes]  # by their paths within the run's folder


def _escaped(character: re.Match[str]) -> str:
    return f"%{ord(character[0]):02X}"


class Quota:
    def __init__(self, used: int = 0) -> None:
        self.left = MOST_BYTES - used
        self.kept: Counter[tuple[object, ...]] = Counter()

    def take(self, result: Result, size: int) -> bool:
        kind = (result.column, result.op, result.failure, result.cause)
        if self.kept[kind] >= EACH_KIND or size > self.left:
            return False
        self.kept[kind] += 1
        self.left -= size
        return True


class CallLog:
    """Watches a case's calls go by, so that they can be kept if it fails."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.answers: list[tuple[Reply | CallAborted, Buffers]] = []

    @property
    def size(self) -> int:
        return 2 * self.case.bytes * len(self.case.steps)

    def follow(self, observations: Iterable[Observation]) -> Iterator[Observation]:
        must_copy = len(self.case.steps) > 1 and self.size <= MOST_BYTES  # the next call reuses the memory
        try:
            for seen in observations:
                after = {name: buffer.copy() for name, buffer in seen.after.items()} if must_copy else seen.after
                self.answers.append((seen.reply, after))
                yield seen
        except CallAborted as aborted:
            self.answers.append((aborted, {}))
            raise

    def write(self, folder: Path, seed: int, target: TargetInfo, goldens: bool = False) -> None:
        """The case's bundle, with what the target did as its results."""
        write_bundle(folder, self.case, seed, goldens)
        for own, (answer, after) in zip(call_folders(folder, self.case), self.answers, strict=False):
            write_results(own, answer, after, target)

    def files(self, seed: int, target: TargetInfo) -> tuple[str, Files]:
        """The bundle's folder within the run, and its files. They travel as bytes, since workers may be remote."""
        home = Path(FOLDER, self.case.chip.name, _UNPORTABLE.sub(_escaped, folder_name(self.case.id)))
        with suppress(OSError), tempfile.TemporaryDirectory(prefix="ropecheck-") as scratch:
            folder = Path(scratch, home)
            self.write(folder, seed, target)
            found = (file for file in folder.rglob("*") if file.is_file())
            return str(home), {str(file.relative_to(scratch)): file.read_bytes() for file in found}
        return "", {}
