"""The names and sizes of a chip. This is all that an operator's rules may know of it."""

from __future__ import annotations

from dataclasses import dataclass
from fnmatch import fnmatchcase

from ropegen.model.dtype import DType


@dataclass(frozen=True, eq=False, kw_only=True)
class Hardware:
    id: str
    product: str
    socs: dict[str, int]  # names or patterns, with their core counts
    ub: int  # bytes of one core's unified buffer
    dtypes: tuple[DType, ...]
    overflow: str
    kernels: tuple[str, ...]  # its folder names in a vendor package
    cores: int  # the SoC's; for a bare chip id, the largest
    most_cores: int
    answers_to: frozenset[str]  # the ids under an entry's `chips` that select it
    model: str  # its id, or that of a chip from which it differs in nothing but names and core counts
    slack: int = 32  # bytes that its allocator leaves after a buffer's last 32-byte block
    nicknames: tuple[str, ...] = ()  # what else people call it
    soc: str | None = None

    def __repr__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.soc or self.id

    def is_called(self, name: str) -> bool:
        """Whether this is its id, its product or a nickname, in any letter case."""
        return any(_words(name) == _words(own) for own in (self.id, self.product, *self.nicknames))

    def includes(self, soc: str) -> bool:
        """Whether a device with this SoC name is this chip, and this very SoC if it names one."""
        return any(fnmatchcase(soc.lower(), name.lower()) for name in ([self.soc] if self.soc else self.socs))


def _words(name: str) -> list[str]:
    return name.lower().replace("-", " ").replace("_", " ").split()
