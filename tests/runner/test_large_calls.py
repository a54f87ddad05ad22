"""A large call keeps no second copy of its memory, and must get the very verdict that a small one would."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contract.making import Trial, apply, rpe, tensor
from numerics.by_definition import CATALOG, partial_grad, rpe_grad, with_matrix
from ropecheck.diagnosis.causes import find_cause
from ropecheck.judge.tolerances import standard_named
from ropecheck.judge.verdict import Criteria, judge_call
from ropecheck.protocol import originals
from ropecheck.protocol.observation import Observation, Reply, guard_damage
from ropecheck.targets.reference import model
from ropegen.casefiles.build import build
from ropegen.casefiles.fields import spec_of
from ropegen.data.memory import place, view, views
from ropegen.model.dtype import FLOAT32
from ropegen.numerics.blocks import part_of
from ropegen.numerics.expected import expected_outputs
from ropegen.numerics.lazy import lazy_array

FUSED = {"buffer": "qkv", "strides": (40 * 896, 896, 128, 1)}
CALLS = {
    "dense": rpe((2, 40, 3, 64), (1, 40, 1, 64)),
    "strided out": rpe((2, 40, 3, 64), (1, 40, 1, 64), out={"shape": (2, 40, 3, 64), "strides": (9600, 240, 80, 1)}),
    "fused, partial": apply(
        {"shape": (2, 40, 3, 128), **FUSED}, {"shape": (2, 40, 2, 128), "offset": 384, **FUSED}, (2, 40, 1, 64)
    ),
    "slice": partial_grad((2, 40, 3, 65), (2, 1, 1, 32), (3, 35), "float32"),
    "sums": rpe_grad((2, 40, 3, 64), (1, 40, 1, 64), "bfloat16"),
}


class Large:
    """A trial's call once more, with `Originals`."""

    def __init__(self, trial):
        self.step, self.chip, self.placement = trial.step, trial.chip, place(trial.step)
        self.shared, self.private = (np.full(self.placement.size, 0x11, np.uint8) for _ in range(2))
        self.before = originals.Originals(self.step, self.placement, self.shared, self.private)

    def verdict(self, status=0, **criteria):
        reply = Reply(status, damage=guard_damage(self.placement, self.private, self.shared))
        seen = Observation(self.step, self.before, self.placement.buffers(self.shared), reply)
        return judge_call(seen, self.chip, Criteria(**criteria))


@pytest.fixture(params=["kept", "drawn again"])
def small_limits(request, monkeypatch):
    monkeypatch.setattr(originals, "_PIECE", 4096)
    if request.param == "drawn again":
        monkeypatch.setattr(originals, "MOST_KEPT", 0)


@pytest.mark.parametrize("name", CALLS)
def test_a_changed_byte_anywhere_gives_the_same_verdict(name, small_limits):
    trial = Trial(CALLS[name], recipe="normal")
    assert originals.is_large(trial.step, originals.LARGE)
    places, failures = np.random.default_rng(0).integers(trial.placement.size, size=12), set()
    for byte in (None, *places):
        large = Large(trial)
        assert np.array_equal(large.shared, trial.before)
        trial.run()
        if byte is not None:
            trial.after[byte] ^= 0x40
        large.shared[...] = trial.after
        wanted, found = trial.verdict(), large.verdict()
        assert (found.kinds, found.message, found.digest) == (wanted.kinds, wanted.message, wanted.digest)
        failures.add(found.failure)
    assert {None, "memory"} <= failures


def test_a_refusal_must_leave_the_outputs_alone(small_limits):
    trial = Trial(CALLS["strided out"])
    assert Large(trial).verdict(561002).outcome == "pass"
    large = Large(trial)
    views(trial.call, large.placement.buffers(large.shared))["out"][1, 2, 0, 3] = 1
    assert "out changed: 1 of its elements, the first at out[1, 2, 0, 3]" in large.verdict(561002).message


def test_a_failure_is_diagnosed_and_a_standard_applies(small_limits):
    large = Large(Trial(CALLS["fused, partial"]))
    call = large.step.call
    model(
        call._replace(attrs=call.attrs | {"rotaryMode": "interleave"}),
        large.chip,
        large.placement.buffers(large.shared),
    )
    verdict = large.verdict(standard=standard_named("cann"))
    with np.errstate(all="ignore"):
        assert find_cause(verdict.seen, large.chip, verdict.values).name == "mode"


def test_a_stray_write_fails_even_where_there_is_no_room_to_locate_it(monkeypatch):
    monkeypatch.setattr(originals.headroom, "available_memory", lambda: 0)
    trial = Trial(CALLS["dense"]).run()
    large = Large(trial)
    trial.got["x"][1, 1, 1, 1] = 7
    large.shared[...] = trial.after
    verdict = large.verdict()
    assert verdict.kinds == ("memory",)
    assert verdict.message.startswith("the buffer x changed outside the outputs")


def test_a_passing_call_in_place_is_never_held_twice(monkeypatch):
    monkeypatch.setattr(originals, "MOST_KEPT", 0)
    monkeypatch.setattr("ropegen.numerics.blocks._SPAN", 10**6)  # one thread, so that the peak is the same everywhere
    call = apply((3, 700, 32, 128), (3, 700, 1, 128), (3, 700, 1, 64), dtype="float32")
    large = Large(Trial(call))
    model(call, large.chip, large.placement.buffers(large.shared))
    tracemalloc.start()
    try:
        assert large.verdict().outcome == "pass"
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < call.tensor("query").extent / 2
    query = large.placement.slots["query"]
    assert (large.private[query.start : query.start + query.size] == 0x11).all()


@pytest.mark.parametrize(
    "call",
    [
        rpe((1, 300, 32, 128), (1, 300, 1, 128), dtype="float32"),
        with_matrix((1, 600, 32, 32), (1, 600, 1, 32), "bfloat16"),
        rpe_grad((1, 300, 32, 128), (1, 300, 1, 128), "float32"),
    ],
    ids=["two products", "matrix", "sums"],
)
def test_one_wrong_element_shows_among_blocks_that_equal_the_model(call, monkeypatch):
    monkeypatch.setattr("ropegen.numerics.blocks._SPAN", 10**6)
    trial = Trial(call, "a2").run()
    assert trial.verdict().outcome == "pass"
    name = list(call.tensors)[-1]
    trial.got[name].reshape(-1)[-5] += 0.5
    assert trial.verdict().message.startswith(f"{name}: 1 of ")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(1, 5), st.integers(1, 40)), min_size=1, max_size=4), st.integers(0, 30), st.data()
)
def test_erasing_piece_by_piece_erases_just_the_tensor(axes, offset, data):
    shape, strides = zip(*axes, strict=True)
    erased = tensor("x", "float16", shape, strides, offset)
    wanted, found = (np.full(erased.extent + 8, 255, np.uint8) for _ in range(2))
    view(erased, {"x": wanted})[...] = 0
    size = 2 * data.draw(st.integers(1, 60))
    for start in range(0, found.size, size):
        originals._erase(erased, found[start : start + size], start)
    assert np.array_equal(found, wanted)


@pytest.mark.parametrize(
    "index",
    [(), np.s_[1:2,], np.s_[1:3, :], np.s_[2:3, 1:4], np.s_[:, 1:2], np.s_[::2,], np.s_[None, :], np.s_[1, 2, 3]],
)
def test_a_lazy_array_gives_what_the_real_one_does(index):
    whole = np.arange(120, dtype=np.float32).reshape(4, 5, 6)

    def rows(block):
        shape = block.shape_in(whole.shape)
        return whole.reshape(-1)[block.start : block.start + np.prod(shape)].reshape(shape)

    lazy = lazy_array(whole.shape, FLOAT32, rows)
    assert np.array_equal(lazy[..., 1:6][..., :4][index], whole[..., 1:5][index])


@pytest.mark.parametrize("section", [[0, 0, 0], [16, 24, 24]])
def test_a_long_table_is_gathered_in_blocks(section):
    operator = CATALOG.operator("cache_v1")
    spec = spec_of(operator, {"dtype": "float32", "T": 2100, "N": 1, "D": 128, "section": section})
    (step,) = build(operator, spec, CATALOG.chip("a2"), 0)
    trial = Trial(step.call, "a2")
    expected = expected_outputs(trial.call)[0]
    inputs = expected.load(trial.inputs)
    for source, lazy in zip(expected.sources[1:], inputs[1:], strict=True):
        assert not isinstance(lazy, np.ndarray)
        parts = [part_of(lazy, block, 3) for block in expected.blocks]
        assert np.array_equal(np.concatenate(parts), source.read(trial.inputs))
