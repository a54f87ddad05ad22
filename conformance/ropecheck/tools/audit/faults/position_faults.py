"""Faults of the operators that pick table rows by position, or that rotate a slice of each row."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ropecheck.tools.audit import answers, mistakes
from ropecheck.tools.audit.beliefs import (
    believing,
    changed_attribute,
    changed_input,
    earlier_input,
    misread_input,
)
from ropecheck.tools.audit.fault import Fault
from ropecheck.tools.audit.fault_triggers import (
    BF16,
    FP16,
    FP32,
    INTERLEAVE,
    MANY_TOKENS,
    MUST_ACCEPT,
    ONE_TOKEN,
    PARTIAL,
    above,
    always,
    changed,
    offset,
    only,
    strided,
    tensors,
    when,
)
from ropecheck.tools.audit.kernels import Kernel, Launch
from ropecheck.tools.audit.operands import COS, FIRST, INDEX, SECOND
from ropecheck.tools.audit.work import Work, last_row, wrong
from ropegen.model.dtype import DTYPES, Array
from ropegen.model.operator import Call
from ropegen.model.tensor import dense_strides
from ropegen.numerics.copies import Copy

_INDEXED = tensors(lambda index: True, INDEX)
_SECTIONS = when("sections", lambda count: count > 0)
_NO_SECTIONS = when("sections", lambda count: count == 0)
_WOVEN = _SECTIONS & when("cache_mode", lambda mode: mode == "interleave")
_SLICED = when("start", lambda start: start > 0, start=32, L=64)


def _positions(change: Callable[[Array], Array]) -> Kernel:
    return believing(changed_input(INDEX, change))


def _token_numbers(positions: Array) -> Array:
    return np.arange(positions.shape[-1])


def _counted_from_the_first(positions: Array) -> Array:
    return positions[..., :1] + _token_numbers(positions)


def _last_row_of_the_table_too_early(launch: Launch, inputs: dict[str, Array]) -> Call:
    name = launch.name_of(INDEX)
    rows = len(inputs[launch.call.op.operands[name].indexes])
    return changed_input(INDEX, lambda positions: np.minimum(positions, max(0, rows - 2)))(launch, inputs)


def _halves_swapped(table: Array) -> Array:
    return np.roll(table, table.shape[-1] // 2, axis=-1)


def _read_as_pairs(table: Array) -> Array:
    """As if each row held a cosine and a sine in turn."""
    return np.concatenate([table[..., 0::2], table[..., 1::2]], axis=-1)


def _sections(change: Callable[[tuple[int, ...]], tuple[int, ...]]) -> Kernel:
    return believing(changed_attribute("section", change))


def _usual_section(section: tuple[int, ...]) -> tuple[int, ...]:
    quarter = sum(section) // 4
    rest = (sum(section) - quarter) // 2
    return (sum(section) - 2 * rest, rest, rest)


def _slice_moved_to(start: Callable[[int], int]) -> Kernel:
    return believing(changed_attribute("slice", lambda ends: (start(ends[0]), start(ends[0]) + ends[1] - ends[0])))


def _column_before_the_slice(work: Work) -> Array:
    """The store begins one column early, with a zero."""
    result = work.rotated()
    early = work.believing(work.output.name, offset=work.tensors[work.output.name].offset - 1)
    early.write(np.zeros((len(result), 1), np.float32))
    return result


_POSITIONS = (
    Fault("token-number-as-position", _INDEXED, _positions(_token_numbers)),
    Fault("token-number-as-position-fp32-interleave", _INDEXED & FP32 & INTERLEAVE, _positions(_token_numbers)),
    Fault("positions-taken-to-be-consecutive", _INDEXED & _NO_SECTIONS, _positions(_counted_from_the_first)),
    Fault("position-0-for-one-token", _INDEXED & ONE_TOKEN, _positions(np.zeros_like)),
    Fault("positions-counted-from-1", _INDEXED & BF16, _positions(lambda positions: positions + 1)),
    Fault("previous-tokens-position", _INDEXED & MANY_TOKENS, _positions(lambda positions: np.roll(positions, 1, -1))),
    Fault(
        "positions-read-as-int32", _INDEXED, believing(misread_input(INDEX, lambda tensor: {"dtype": DTYPES["int32"]}))
    ),
    Fault("cache-row-in-8-bits", _INDEXED & above("P", 256, P=1000), _positions(lambda positions: positions % 256)),
    Fault(
        "cache-row-in-16-bits", _INDEXED & above("P", 65536, P=100000), _positions(lambda positions: positions % 65536)
    ),
    Fault(
        "position-through-float16",
        _INDEXED & above("P", 2049, P=8192),
        _positions(lambda positions: np.minimum(positions, 60000).astype(np.float16).astype(np.int64)),
    ),
    Fault("last-row-of-the-cache-not-reached", _INDEXED & always(P=4), believing(_last_row_of_the_table_too_early)),
    Fault(
        "position-0-taken-for-padding", _INDEXED & always(P=4), _positions(lambda positions: np.maximum(positions, 1))
    ),
    Fault(
        "positions-read-densely",
        strided(INDEX, "columns"),
        believing(misread_input(INDEX, lambda tensor: {"strides": dense_strides(tensor.shape)})),
    ),
    Fault("positions-offset-ignored", offset(INDEX), believing(misread_input(INDEX, lambda _: {"offset": 0}))),
    Fault("positions-of-the-call-before", _INDEXED & changed("data", draw=1), believing(earlier_input(INDEX))),
    Fault("positions-changed", _INDEXED & FP16, answers.scribbles(INDEX, answers.first_byte)),
    Fault("cache-holds-sines-first", _INDEXED, believing(changed_input(COS, _halves_swapped))),
    Fault("cache-read-as-pairs", _INDEXED & INTERLEAVE, believing(changed_input(COS, _read_as_pairs))),
)
_SECTION_FAULTS = (
    Fault("height-and-width-dropped", _SECTIONS, _positions(lambda positions: positions[:1])),
    Fault(
        "height-and-width-dropped-fp32-interleave",
        _SECTIONS & FP32 & INTERLEAVE,
        _positions(lambda positions: positions[:1]),
    ),
    Fault("height-and-width-dropped-for-one-token", _SECTIONS & ONE_TOKEN, _positions(lambda positions: positions[:1])),
    Fault(
        "height-and-width-swapped",
        _SECTIONS,
        _positions(lambda positions: positions[[0, *range(len(positions) - 1, 0, -1)]]),
    ),
    Fault(
        "fourth-section-dropped",
        when("sections", lambda count: count == 4, section=[16, 16, 16, 16]),
        _positions(lambda positions: positions[[0, 1, 2, 2]]),
    ),
    Fault(
        "positions-read-token-by-token",
        _SECTIONS,
        _positions(lambda positions: positions.reshape(positions.shape[::-1]).T),
    ),
    Fault("sections-in-reverse-order", _SECTIONS & BF16, _sections(lambda section: section[::-1])),
    Fault("sections-always-16-24-24", _SECTIONS & always(section=[24, 20, 20]), _sections(_usual_section)),
    Fault("woven-sections-taken-as-blocks", _WOVEN, believing(changed_attribute("cache_mode", lambda _: 0))),
    Fault(
        "woven-sections-taken-as-blocks-partial",
        _WOVEN & PARTIAL & always(section=[11, 11, 10]),
        believing(changed_attribute("cache_mode", lambda _: 0)),
    ),
    Fault("blocks-taken-as-woven", _SECTIONS & FP16, believing(changed_attribute("cache_mode", lambda _: 1))),
    Fault("sections-and-many-tokens", _SECTIONS & MANY_TOKENS & BF16, _positions(lambda positions: positions[:1])),
)
_COPIED_TAILS = (
    Fault("tail-not-copied", PARTIAL, wrong(mistakes.tail_unwritten)),
    Fault("tail-of-the-second-not-copied-fp32", PARTIAL & FP32, wrong(mistakes.tail_unwritten, output=SECOND)),
    Fault("tail-not-copied-in-the-last-row", PARTIAL & MANY_TOKENS, wrong(mistakes.tail_unwritten, last_row)),
    Fault(
        "tail-copied-densely",
        PARTIAL & strided(FIRST),
        believing(misread_input(FIRST, lambda tensor: {"strides": dense_strides(tensor.shape)}), Copy),
    ),
)
_SLICES = (
    Fault("slice-at-column-0", _SLICED, _slice_moved_to(lambda start: 0)),
    Fault("slice-at-column-0-bf16-one-token", _SLICED & BF16 & ONE_TOKEN, _slice_moved_to(lambda start: 0)),
    Fault(
        "odd-start-rounded-down",
        when("start", lambda start: start % 2, start=3, L=64),
        _slice_moved_to(lambda start: start - 1),
    ),
    Fault(
        "start-rounded-to-a-block",
        when("start", lambda start: start % 2 == 0 and start % 8, start=6, L=64),
        _slice_moved_to(lambda start: start - start % 8),
    ),
    Fault("start-in-8-bits", above("start", 255, start=256, L=64, D=512), _slice_moved_to(lambda start: start % 256)),
    Fault("column-before-the-slice-cleared", _SLICED & FP32, wrong(_column_before_the_slice)),
    Fault(
        "slice-stored-as-whole-blocks",
        when("start L", lambda start, width: width % 8, start=32, L=6),
        wrong(mistakes.padded_store),
    ),
    Fault(
        "slice-fast-path-stops-at-255-heads",
        _SLICED & only(S=1) & above("N", 255),
        wrong(mistakes.unwritten, lambda grid: grid.head >= 255),
    ),
    Fault(
        "empty-slice-refused",
        when("start L", lambda start, width: width == 0, start=2, L=0) & MUST_ACCEPT,
        answers.refuses,
    ),
)

KINDS = {"positions": _POSITIONS, "sections": _SECTION_FAULTS, "copied tails": _COPIED_TAILS, "slices": _SLICES}
