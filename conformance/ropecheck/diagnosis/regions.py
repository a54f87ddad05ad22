"""Where the bad elements lie, in words and as a small map."""

from __future__ import annotations

from math import prod

import numpy as np

from ropecheck.judge.values import Values
from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.numerics.region import Region
from ropereport.model.records import ErrorMap

_NOUNS = {"B": "batch", "S": "token", "T": "token", "N": "head"}
_DOWN, _ACROSS = 16, 32  # the most cells of a map
_LISTED = 3  # runs of indices


def region(call: Call, outputs: list[Values], cores: int) -> str:
    """Such as `query: heads 32 to 39 of every token; key is right`."""
    places: dict[str, list[str]] = {}
    for values in outputs:
        if values.count:
            place = _place(values, row_axes(call, values.expected.region), cores)
            places.setdefault(place, []).append(_part(values))
    wrong = {values.name for values in outputs if values.count}
    judged = dict.fromkeys(values.name for values in outputs if 0 not in values.shape)
    right = [f"{name} is right" for name in judged if name not in wrong]
    return "; ".join([*(f"{' and '.join(names)}: {place}" for place, names in places.items()), *right])


def _part(values: Values) -> str:
    """Columns are counted from the region's first, so that is named where it is not 0."""
    start = values.expected.region.start
    return f"{values.name} from column {start} on" if start else values.name


def row_axes(call: Call, part: Region) -> list[str]:
    letters = call.axes(part.name)[:-1]
    return [*letters, "N"] if part.head_size else letters


def _place(values: Values, letters: list[str], cores: int) -> str:
    assert values.rows is not None
    assert values.columns is not None
    if values.count == 1 and values.worst:
        return f"one element, at {values.expected.region.locate(values.worst.place)}"
    bad, columns = values.rows > 0, values.columns > 0
    density = values.count / (np.count_nonzero(bad) * np.count_nonzero(columns))
    masks = _axes(bad, letters)
    spans = {noun: _span(mask, noun, cores) for noun, mask in masks.items() if not mask.all()}
    across = "" if columns.all() else _span(columns, "column", 0)
    if density < 0.5 or across is None:  # rounding errors: a row or column may be right by luck
        spans = {noun: span for noun, span in spans.items() if span and masks[noun].mean() < 0.9}
        across = across if columns.mean() < 0.9 else ""
    parts = [span or f"{np.count_nonzero(masks[noun]):,} scattered {_plural(noun)}" for noun, span in spans.items()]
    if list(spans) == ["head"]:
        parts[0] += " of every token"
    text = ", ".join(filter(None, [across, *reversed(parts)]))
    covered = prod(mask.mean() for noun, mask in masks.items() if noun in spans) * (columns.mean() if across else 1)
    share = values.count / (covered * prod(values.shape))
    if share > 0.9:
        return text or "everywhere"
    amount = f"{share:.0%}" if share >= 0.01 else "under 1%"
    return f"{amount} of the elements in {text}" if text else f"{amount} of the elements, scattered"


def _axes(bad: Array, letters: list[str]) -> dict[str, Array]:
    """The bad indices of each axis. Kernels count tokens or rows across axes, so merge those where that says more."""

    def along(*axes: int) -> Array:
        return bad.any(axis=tuple(axis for axis in range(bad.ndim) if axis not in axes)).ravel()

    nouns = [_NOUNS.get(letter, f"{letter} index") for letter in letters]
    readings = [{noun: along(axis) for axis, noun in enumerate(nouns)}]
    if "batch" in nouns and "token" in nouns:
        others = {noun: mask for noun, mask in readings[0].items() if noun not in ("batch", "token")}
        readings.append({"token": along(nouns.index("batch"), nouns.index("token")), **others})
    long_axes = [size for size in bad.shape if size > 1]
    if np.count_nonzero(bad) == 1 and bad.flat[-1] and len(long_axes) > 1:  # "the last row" then says it best
        readings.insert(0, {"row": bad.ravel()})
    else:
        readings.append({"row": bad.ravel()})
    simple = [each for each in readings if all(len(_runs(mask)) <= _LISTED for mask in each.values())]
    return min(simple or readings[:1], key=lambda each: round(prod(mask.mean() for mask in each.values()) * bad.size))


def _runs(mask: Array) -> Array:
    """The first index of each run of bad ones, and the index after it."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


def _plural(noun: str) -> str:
    if noun.endswith("index"):
        return noun.removesuffix("index") + "indices"
    return "batches" if noun == "batch" else f"{noun}s"


def _span(mask: Array, noun: str, cores: int) -> str | None:
    """The indices in words, if they have a simple form."""
    runs, many = _runs(mask), _plural(noun)
    if len(runs) > _LISTED:
        steps, lengths = np.diff(runs[:, 0]), runs[:, 1] - runs[:, 0]
        if (steps != steps[0]).any() or (lengths[:-1] != lengths[0]).any() or runs[-1, 0] + steps[0] < len(mask):
            return None
        return f"{lengths[0]} of every {steps[0]} {many} from {runs[0, 0]} on"
    start, stop = runs[0]
    if len(runs) == 1 and stop == len(mask):
        if noun in ("token", "row") and cores > 1 and start % cores == 0 and start <= 4 * cores:
            times = "" if start == cores else f"{start // cores} times "
            return f"from {noun} {start} on, which is {times}the core count"
        if stop - start == 1:
            return f"the last {noun}" if noun == "column" else f"the last {noun} ({start})"
        if noun == "column":
            return f"the last {stop - start} columns"
        if noun != "head":
            return f"from {noun} {start} on"
    listed = " and ".join(str(first) if after - first == 1 else f"{first} to {after - 1}" for first, after in runs)
    return f"{noun if np.count_nonzero(mask) == 1 else many} {listed}"


def error_map(call: Call, values: Values) -> ErrorMap:
    """Tokens down and heads across; or, where only the columns differ, one line of those."""
    assert values.rows is not None
    assert values.columns is not None
    letters, rows = row_axes(call, values.expected.region), values.rows
    if not letters or (rows.all() and not values.columns.all()):
        cells = _cells(values.columns[None], rows.size)
        return ErrorMap(rows=f"all rows of {values.name}", columns=f"{len(values.columns)} columns", cells=cells)
    axis = letters.index("N") if "N" in letters else len(letters) - 1
    counts = np.moveaxis(rows, axis, -1).reshape(-1, rows.shape[axis])
    down = " × ".join(letters[:axis] + letters[axis + 1 :]) or "rows"
    return ErrorMap(
        rows=f"{down} of {values.name} ({len(counts):,})",
        columns=f"{letters[axis]} ({counts.shape[1]:,})",
        cells=_cells(counts, values.shape[-1]),
    )


def _cells(counts: Array, most: int) -> list[str]:
    """Digits for bins of counts that each go up to `most`. Only a bin with no bad element is 0."""
    room = np.array(most)
    for axis, limit in enumerate((_DOWN, _ACROSS)):
        size = counts.shape[axis]
        starts = np.arange(min(size, limit)) * size // min(size, limit)
        counts = np.add.reduceat(counts, starts, axis, np.int64)
        room = np.multiply.outer(room, np.diff(starts, append=size))
    digits = (9 * counts + room - 1) // room  # rounded up
    return ["".join(map(str, line)) for line in digits.tolist()]
