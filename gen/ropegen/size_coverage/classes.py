"""The classes into which the sizes of an axis fall, and the values at their edges."""

from __future__ import annotations

from bisect import bisect_right
from functools import cache

# A count that a tile or a field of the hardware meets exactly, or just passes. Each is written as a case file has it.
COUNT_EDGES = (
    *("1", "2", "3", "8", "9", "16", "17", "32", "33", "64", "65", "128", "129"),
    *("cores-1", "cores", "cores+1", "2*cores", "2*cores+1"),
    *("255", "256", "257", "1024", "1025"),  # repeat counts have 8 bits
    *("4095", "4096", "4097"),  # one copy moves at most 4,095 blocks
    *("65535", "65536", "65537"),  # copy counts have 16 bits
    "524289",  # 65,535 blocks of 8
)
WIDTH_EDGES = (
    *("2", "4", "12", "16", "32", "64", "96", "128", "160", "192", "256", "512", "768", "1024"),
    *("36", "48", "62", "66", "72", "80", "126", "130", "132", "200", "254", "258", "260", "520", "892", "1022"),
)
PARTS = ("D", "D//2", "D-32", "D-4", "D-2", "D//4", "128", "64", "32", "4", "2")  # of a head, that rotate
TABLES = ("none", "S", "BS", "B", "N", "SN", "BN", "BSN")  # the axes on which a table varies

_COUNT_STARTS = (1, 2, 16, 64, 255, 65535, 524281)
_COUNT_CLASSES = (
    "1",
    "2 to 15",
    "16 to 63",
    "64 to 254",
    "255 to 65,534",
    "65,535 to 524,280",
    "over 524,280",
)
_WIDTH_STARTS = (65, 129, 256)
_WIDTH_CLASSES = ("up to 64", "65 to 128", "129 to 255", "256 or more")
_ALIGNED = 32  # elements: each half of a head is then whole 32-byte blocks in every dtype


@cache
def count_class(count: int, cores: int) -> str:
    """Of a number of batches, positions or heads."""
    if count > 1 and abs(count - cores) <= 1:
        return "about the cores"
    return _COUNT_CLASSES[bisect_right(_COUNT_STARTS, count) - 1]


@cache
def width_class(width: int) -> str:
    """Of the size of a head."""
    if width % _ALIGNED:
        return "under 128, not aligned" if width < 128 else "over 128, not aligned"
    return f"{_WIDTH_CLASSES[bisect_right(_WIDTH_STARTS, width)]}, aligned"


def part_class(part: int, width: int) -> str:
    """Of the columns of a head that rotate."""
    if part == width:
        return "all of D"
    return "half of D or more" if 2 * part >= width else "under half of D"
