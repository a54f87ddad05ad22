"""What a history remembers of its nights. It is enough to add more nights, and far smaller than their runs."""

from __future__ import annotations

from typing import Literal, NamedTuple

from msgspec import Struct, field

from ropereport.analysis.conditions import Condition
from ropereport.analysis.symptoms import Symptom

FORMAT = 1

State = Literal["new", "standing", "flaky", "fixed"]


class ChipNight(Struct):
    """One chip on one night."""

    passed: int
    judged: int  # passed, failed or waived
    unfinished: bool
    relative_time: float | None = None  # the geometric mean of each kernel time over that case's first one


class Night(Struct):
    label: str
    started: str
    identity: str
    status: int  # the exit status of its report
    verdict: str
    tone: str
    counts: str
    facts: dict[str, str]
    warnings: list[str]
    chips: dict[str, ChipNight]
    passed: bytes  # a bit for each case, by its number


class Mark(NamedTuple):
    """What one night says about a trend. It is `clear` only once every case that showed it has been seen without it."""

    says: Literal["shows", "waived", "clear", "nothing"]
    cases: int = 0


class Trend(Struct, kw_only=True):
    """A finding or a slowdown, through the nights."""

    title: str
    example: str = ""  # from the last night that shows it
    rerun: str = ""
    marks: list[Mark]  # one for each night
    chips: set[str] = set()
    cases: set[int] = set()  # all that have shown it, by number
    open: set[int] = set()  # those that showed it when they were last tested

    @property
    def bad_nights(self) -> list[int]:
        return [night for night, mark in enumerate(self.marks) if mark.says in ("shows", "waived")]

    @property
    def good_nights(self) -> list[int]:
        return [night for night, mark in enumerate(self.marks) if mark.says == "clear"]

    @property
    def last_good(self) -> int | None:
        """The last night before it came that tested some of its cases."""
        first_bad = self.bad_nights[0]
        return max((night for night in self.good_nights if night < first_bad), default=None)

    @property
    def fixed_in(self) -> int | None:
        last_bad = self.bad_nights[-1]
        return min((night for night in self.good_nights if night > last_bad), default=None)

    @property
    def state(self) -> State:
        bad = self.bad_nights
        if any(bad[0] < night < bad[-1] for night in self.good_nights):
            return "flaky"
        if self.fixed_in is not None:
            return "fixed"
        return "new" if bad == [len(self.marks) - 1] else "standing"


class FindingTrend(Trend, kw_only=True):
    symptom: Symptom
    symptoms: set[tuple[str, str]]  # each kind of failure and cause among its first cases
    conditions: tuple[Condition, ...]
    scattered: bool  # it has many cases and no trigger, as a race may


class KernelTime(Struct, array_like=True, gc=False):
    """Of one case, in microseconds."""

    first: float
    best: float  # that held for two nights, or the first
    best_noise: float
    last: float
    last_noise: float


class History(Struct):
    format: int = FORMAT
    nights: list[Night] = []
    findings: list[FindingTrend] = []
    slowdowns: list[Trend] = []
    numbers: dict[str, dict[str, int]] = field(default_factory=dict)  # of each case, by column and id
    controls: dict[int, tuple[str, str]] = field(default_factory=dict)  # the column and operator of a failed control
    times: dict[int, KernelTime] = field(default_factory=dict)  # by case

    def label(self, night: int | None) -> str | None:
        return None if night is None else self.nights[night].label
