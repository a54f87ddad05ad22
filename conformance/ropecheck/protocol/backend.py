"""What each kind of target implements."""

from __future__ import annotations

import mmap
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import xxhash

from ropecheck.protocol.observation import Reply
from ropegen.catalog import Catalog
from ropegen.data.memory import Placement
from ropegen.model.case import Case, Step
from ropegen.model.dtype import Array
from ropereport.model.records import TargetRecord

STAND_IN = "The CANN behind this target is a stand-in for tests: this says nothing about hardware."
SIMULATOR = "The device is the vendor's simulator, and not hardware."


class Setup(NamedTuple):
    argument: str  # what follows the colon in --target
    catalog: Catalog
    device: int
    scratch: Path  # an empty folder that lasts as long as this process
    bin_files: tuple[str, ...] = ()  # the values of --bin


class Job(NamedTuple):
    """One call for a backend to make."""

    case: Case  # holding only this step
    placement: Placement
    in_sequence: bool  # its case has other calls, which must share the process
    timeout: float  # seconds, after which the process is killed
    timed_repeats: int = 0  # how often to time the kernel, once the call's results are safe

    @property
    def step(self) -> Step:
        return self.case.steps[0]


@dataclass
class TargetInfo:
    """What a started target says of itself. A backend may add to it as it learns more."""

    soc: str | None = None  # detected
    any_chip: bool = False  # it can play every chip
    operators: frozenset[str] | None = None  # the entry points that it has; None if it cannot be asked
    fences: bool = False  # it can put unmapped memory after a buffer
    hardware: bool = False
    needs_control_call: bool = False  # an install stands behind it, which refuses everything when it is broken
    saturates: bool = False  # its device is set to saturate, though the chip's default is Inf and NaN
    base_timeout: float = 30.0  # seconds that the smallest call may take by default
    caveats: list[str] = field(default_factory=list)  # sentences for the verdict line of every report
    libraries: dict[str, str] = field(default_factory=dict)  # the files that make up the build, with their hashes
    details: dict[str, str] = field(default_factory=dict)

    def warn(self, caveat: str) -> None:
        if caveat not in self.caveats:
            self.caveats.append(caveat)

    def add_library(self, path: Path) -> None:
        """The file is mapped, since a read of a kernel's file counts as proof that CANN has loaded it."""
        digest = xxhash.xxh3_128()
        if path.stat().st_size:
            with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                digest.update(content)
        self.libraries[str(path)] = f"xxh128:{digest.hexdigest()}"

    def info(self, name: str) -> TargetRecord:
        details = ({"SoC": self.soc} if self.soc else {}) | self.details
        return TargetRecord(
            name=name, hardware=self.hardware, caveats=[*self.caveats], libraries={**self.libraries}, details=details
        )


class Backend(ABC):
    """Lives in the child process. Its constructor raises CannotStart."""

    description: TargetInfo

    @staticmethod
    def environment(setup: Setup) -> dict[str, str]:
        """Variables that the process needs from its very start. This alone runs in the parent."""
        return {}

    @abstractmethod
    def __init__(self, setup: Setup) -> None: ...

    @abstractmethod
    def call(self, job: Job, arena: Array) -> Reply:
        """Make the call on the arena's buffers, and leave there what it did to them. Or raise CallAborted."""

    def close(self) -> None:  # noqa: B027 (most backends hold nothing)
        """Release what the process holds. It is not called after a crash, a timeout or a fatal error."""
