"""Named views: the ways in which a model's tensors lie in memory."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ropegen.errors import InputError
from ropegen.model.tensor import Shape, Tensor, dense_strides, round_up

_ALIGNED = 16  # elements: a whole number of 32-byte blocks in every computed dtype


class ViewKind(NamedTuple):
    text: str
    arrange: Callable[[list[Tensor], str], list[Tensor]]  # dense tensors and their layout, to views
    roles: tuple[str, ...] = ("value", "cos", "sin", "cos_sin", "index")  # unless the case names tensors
    repeats: bool = False  # several elements share one place, so it is for no tensor that is written


def _axis(letters: str, layout: str, tensor: Tensor) -> int:
    """The axis that one of `letters` names, counted from the end; else the last. Without a layout, BSND is assumed."""
    axes = layout if len(layout) == len(tensor.shape) else "BSND"[-len(tensor.shape) :]
    for axis, letter in enumerate(axes):
        if letter in letters:
            return axis - len(axes)
    return -1


def _replaced(shape: Shape, axis: int, size: int) -> Shape:
    changed = list(shape)
    changed[axis] = size
    return tuple(changed)


def _sliced(tensor: Tensor, layout: str, letters: str, extra: int = 0, step: int = 1, offset: int = 0) -> Tensor:
    """Every `step`-th slice of a parent that has `extra` more slices after them, on the axis of `letters`."""
    axis = _axis(letters, layout, tensor)
    strides = dense_strides(_replaced(tensor.shape, axis, tensor.shape[axis] * step + extra))
    return _aligned(tensor._replace(strides=_replaced(strides, axis, strides[axis] * step), offset=offset))


def _aligned(tensor: Tensor) -> Tensor:
    """Stock hands a dense view to the kernel uncopied, so such a view must start on a whole block."""
    return tensor._replace(offset=round_up(tensor.offset, _ALIGNED)) if tensor.contiguous else tensor


def _window(tensor: Tensor, _: str) -> Tensor:
    strides = dense_strides((*(size + 2 for size in tensor.shape[:-1]), tensor.shape[-1] + 2 * _ALIGNED))
    return _aligned(tensor._replace(strides=strides, offset=sum(strides[:-1]) + _ALIGNED))


def _loose(tensor: Tensor, _: str) -> Tensor:
    pairs = zip(tensor.shape, tensor.strides, strict=True)
    return tensor._replace(strides=tuple(7 if size == 1 else stride for size, stride in pairs))


def _broadcast(tensor: Tensor, layout: str) -> Tensor:
    """One row for each position, seen from every batch and head."""
    varying = (_axis("ST", layout, tensor), -1)
    kept = [axis in varying for axis in range(-len(tensor.shape), 0)]
    strides = dense_strides(tuple(size if keep else 1 for size, keep in zip(tensor.shape, kept, strict=True)))
    return tensor._replace(strides=tuple(stride if keep else 0 for stride, keep in zip(strides, kept, strict=True)))


def _stored(tensor: Tensor, _: str, order: Callable[[list[int]], list[int]]) -> Tensor:
    """Dense, with its axes in another order in memory."""
    axes = order(list(range(len(tensor.shape))))
    strides = dense_strides(tuple(tensor.shape[axis] for axis in axes))
    return tensor._replace(strides=tuple(strides[axes.index(axis)] for axis in range(len(axes))))


def _swapped_before_last(axes: list[int]) -> list[int]:
    return [*axes[:-3], *reversed(axes[-3:-1]), axes[-1]]


def _reversed_before_last(axes: list[int]) -> list[int]:
    return [*reversed(axes[:-1]), axes[-1]]


def _outermost(tensor: Tensor, _: str, changed: Callable[[int], int]) -> Tensor:
    """Another stride on the first axis that is longer than 1."""
    for axis, size in enumerate(tensor.shape[:-1]):
        if size > 1:
            return tensor._replace(strides=_replaced(tensor.strides, axis, changed(tensor.strides[axis])))
    return tensor


def _joined(buffer: str, letters: str, spare: int, tensors: list[Tensor], layout: str) -> list[Tensor]:
    """Side by side on one axis of one parent, followed by `spare` more of the last."""
    axis = _axis(letters, layout, tensors[0])
    ranks = {len(tensor.shape) for tensor in tensors}
    if len(ranks) > 1 or len({_replaced(tensor.shape, axis, 0) for tensor in tensors}) > 1:
        raise InputError("tensors that share a parent may differ only on the axis that joins them")
    sizes = [tensor.shape[axis] for tensor in tensors]
    strides = dense_strides(_replaced(tensors[0].shape, axis, sum(sizes) + spare * sizes[-1]))
    views = [
        tensor._replace(buffer=buffer, strides=strides, offset=sum(sizes[:place]) * strides[axis])
        for place, tensor in enumerate(tensors)
    ]
    return _stacked(buffer, views, layout) if views[-1].contiguous else views


def _stacked(buffer: str, tensors: list[Tensor], _: str) -> list[Tensor]:
    """One after the other."""
    views: list[Tensor] = []
    for tensor in tensors:
        used_bytes = views[-1].extent if views else 0
        start = round_up(used_bytes, tensor.dtype.itemsize) // tensor.dtype.itemsize
        views.append(_aligned(tensor._replace(buffer=buffer, offset=start)))
    return views


def _each(arrange: Callable[..., Tensor], **settings: object) -> Callable[[list[Tensor], str], list[Tensor]]:
    """A view that treats each tensor alone. A scalar stays as it is."""

    def arrange_all(tensors: list[Tensor], layout: str) -> list[Tensor]:
        return [arrange(tensor, layout, **settings) if tensor.shape else tensor for tensor in tensors]

    return arrange_all


def _same(tensors: Sequence[Tensor], _: str) -> list[Tensor]:
    return [tensor._replace(buffer=tensors[0].buffer) for tensor in tensors]


VIEWS = {
    "dense": ViewKind("contiguous", lambda tensors, _: tensors),
    "offset": ViewKind("contiguous, 48 elements into its buffer", _each(_sliced, letters="D", offset=3 * _ALIGNED)),
    "padded": ViewKind("16 unused elements after each row", _each(_sliced, letters="D", extra=_ALIGNED)),
    "ragged": ViewKind(
        "3 unused elements after each row, so rows are not aligned", _each(_sliced, letters="D", extra=3)
    ),
    "unaligned": ViewKind(
        "as ragged, and starting at the second element", _each(_sliced, letters="D", extra=3, offset=1)
    ),
    "tail": ViewKind(
        "the last D columns of rows that are 128 wider", _each(_sliced, letters="D", extra=128, offset=128)
    ),
    "columns": ViewKind("every second column", _each(_sliced, letters="D", step=2)),
    "heads": ViewKind("two unused heads after the last", _each(_sliced, letters="N", extra=2)),
    "alternate": ViewKind("every second head", _each(_sliced, letters="N", step=2)),
    "tokens": ViewKind("every second token", _each(_sliced, letters="ST", step=2)),
    "prefix": ViewKind("the start of a sequence that is 3 tokens longer", _each(_sliced, letters="ST", extra=3)),
    "window": ViewKind("the inside of a parent that is larger on both sides of every axis", _each(_window)),
    "loose": ViewKind("contiguous, with a stride of 7 on each axis of size 1", _each(_loose)),
    "transposed": ViewKind("the two axes before D swapped in memory", _each(_stored, order=_swapped_before_last)),
    "reversed": ViewKind("all axes before D in reverse order in memory", _each(_stored, order=_reversed_before_last)),
    "column-major": ViewKind("all axes in reverse order in memory", _each(_stored, order=lambda axes: axes[::-1])),
    "far": ViewKind(
        "2²⁰ more elements in the outermost stride", _each(_outermost, changed=lambda stride: stride + (1 << 20))
    ),
    "distant": ViewKind(
        "2³¹ more elements in the outermost stride", _each(_outermost, changed=lambda stride: stride + (1 << 31))
    ),
    "expanded": ViewKind(
        "stride 0 on the outermost axis",
        _each(_outermost, changed=lambda stride: 0),
        ("cos", "sin", "cos_sin"),
        repeats=True,
    ),
    "broadcast": ViewKind("stride 0 on batches and heads", _each(_broadcast), ("cos", "sin"), repeats=True),
    "stacked": ViewKind("contiguous, one after the other in one buffer", partial(_stacked, "stack")),
    "fused": ViewKind("slices of the heads of one QKV buffer", partial(_joined, "qkv", "N", 1), ("value",)),
    "packed": ViewKind("side by side in the rows of one buffer", partial(_joined, "tables", "D", 0), ("cos", "sin")),
    "aliased": ViewKind("the very same memory", _same, ("value", "out")),
}
