"""Inputs depend on the seed alone, fit in little memory, and leave room for a kernel's mistakes."""

import tracemalloc
from functools import partial

import numpy as np
import pytest

from contract.making import NAMES, Trial, apply, rpe, step_of
from ropecheck.judge.tolerances import standard_named
from ropegen.data import inputs
from ropegen.data.memory import place, views
from ropegen.data.recipes import RECIPES
from ropegen.numerics.blocks import blocks, for_each
from ropegen.numerics.golden import write_region

X, TABLE = (3, 7, 5, 22), (3, 7, 1, 22)


def drawn(call, recipe="uniform", **fields):
    arrays = views(call, inputs.generate(step_of(call, recipe=recipe, **fields)))
    return {name: array.tobytes() for name, array in arrays.items() if name != "out"}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("recipe", RECIPES)
def test_blocks_threads_and_strides_change_nothing(name, recipe, monkeypatch):
    dense = rpe(X, TABLE, dtype=name)
    expected = drawn(dense, recipe)
    x, table = {"shape": X, "strides": (1, 400, 70, 3), "offset": 5}, {"shape": TABLE, "strides": (22, 70, 0, 1)}
    assert drawn(rpe(x, table, dtype=name), recipe, junk="finite", shift=32) == expected
    for size in (44, 250):  # 63 blocks of x go to the threads, and 12 do not
        monkeypatch.setattr(inputs, "blocks", partial(blocks, size=size))
        assert drawn(dense, recipe) == expected


@pytest.mark.parametrize("shape", [(), (5,), (0, 3), (7, 3), (2, 9), (3, 4, 2), (2, 1, 7, 3), (5, 3, 2, 1)])
@pytest.mark.parametrize("size", [1, 4, 7, 100])
def test_blocks_are_whole_rows_in_order(shape, size):
    places = np.arange(np.prod(shape, dtype=int)).reshape(shape)
    parts = for_each(lambda block: (block.start, places[(*block.slices, ...)]), blocks(shape, size))
    assert [place for _, part in parts for place in part.ravel()] == list(range(places.size))
    for start, part in parts:
        assert (start, part.shape[-1:]) == (part.ravel()[0], shape[-1:])
        assert part.size <= max((size, *shape[-1:]))


@pytest.mark.parametrize("name", NAMES)
def test_every_column_of_every_input_is_independent(name):
    call = apply(*3 * [(1, 4096, 1, 64)], dtype=name)
    arrays = [*Trial(call).inputs.values(), Trial(call, seed=2).inputs["cos"]]
    columns = np.concatenate([array.reshape(-1, 64).astype(np.float64) for array in arrays], axis=1)
    assert abs(np.corrcoef(columns.T) - np.eye(320)).max() < 6 / 64  # six deviations
    assert abs(columns).max() <= 1
    assert abs(np.histogram(columns, 4, (-1, 1))[0] / columns.size - 0.25).max() < 0.005


@pytest.mark.parametrize("junk", ["nan", "finite"])
@pytest.mark.parametrize("name", NAMES)
def test_every_byte_is_written_and_outputs_start_as_junk(name, junk):
    step = step_of(rpe({"shape": X, "strides": (2000, 250, 50, 2)}, TABLE, dtype=name), junk=junk)
    placement = place(step)
    arenas = [np.full(placement.size, byte, np.uint8) for byte in (0, 255)]
    for arena in arenas:
        out = views(step.call, inputs.fill(step, placement, arena))["out"]
    assert np.array_equal(*arenas)
    with np.errstate(invalid="ignore"):
        values = out.astype(np.float32)
    assert np.isnan(values).all() if junk == "nan" else (np.isfinite(values) & (values > 100)).all()


@pytest.mark.parametrize("name", NAMES)
def test_no_step_holds_a_wide_copy_of_a_tensor(name, monkeypatch):
    monkeypatch.setattr("ropegen.numerics.blocks._SPAN", 10**6)  # one thread, so that the peak is the same everywhere
    shape = (1, 8192, 16, 128)
    trial = Trial(rpe(shape, shape, dtype=name)).run()
    (expected,) = trial.call.op.expected(trial.call)
    result = np.empty_like(trial.got["out"])
    tracemalloc.start()
    try:
        inputs.fill(trial.step._replace(data=step_of(trial.call, recipe="wide").data), trial.placement, trial.before)
        write_region(expected, expected.golden, trial.inputs, result)
        assert trial.verdict(standard=standard_named("torch")).failure == "values"
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < result.size * 8 * 0.75


Q, C = (2, 64, 8, 128), (2, 64, 1, 128)


@pytest.mark.parametrize(
    ("call", "buffer", "reach"),
    [
        (apply(Q, (2, 64, 8, 64), C), "key", 2 * 64 * 8 * 128 * 2),
        (apply(Q, (1, 1, 16, 128), C), "key", 2 * 64 * 16 * 128 * 2),
        (apply(Q, Q, (1, 1, 1, 128)), "sin", 2 * 64 * 128 * 2),
        (apply(Q, Q, C, {"shape": C, "dtype": "int8"}), "sin", 2 * 64 * 128 * 2),
        (apply(Q, Q, C, {"shape": C, "dtype": "float32"}), "query", 2 * 64 * 8 * 128 * 4),
        (apply(Q, {"shape": (1, 64, 8, 128), "strides": (2**18, 4096, 128, 1)}, C), "key", (2**19 - 3072) * 2),
        (rpe(Q, C, out=(0,)), "out", 2 * 64 * 8 * 128 * 2),
        (rpe(Q, C, out={"shape": (8, 128), "offset": 4096}), "out", (4096 + 2 * 64 * 8 * 128) * 2),
    ],
)
def test_a_kernel_that_wrongly_accepts_stays_inside_its_buffers(call, buffer, reach):
    step = step_of(call)
    assert step.expect.kind == "reject"
    slots = list(place(step).slots.values())
    assert place(step).slots[buffer].room >= reach
    assert all(slot.begin + 4096 <= slot.start and slot.start + slot.room + 4096 <= slot.end for slot in slots)
    assert [slot.begin for slot in slots] == [0, *(slot.end for slot in slots[:-1])]


def test_wildly_different_shapes_take_bounded_room():
    assert place(step_of(apply((4096, 1, 1, 2), (1, 4096, 1, 2), (1, 1, 4096, 2)))).size < 1 << 26
