"""Random and nearly valid calls, against the plain rules; and views against brute force."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contract import plain_rules
from contract.making import CHIPS, NAMES, Trial, apply, rpe, tensor
from helpers import CATALOG
from ropegen.model.derivation import derive
from ropegen.model.traits import traits
from ropegen.numerics.expected import has_result

SMALL = (0, 1, 1, 1, 2, 2, 2, 3, 3, 5)
EDGES = (*SMALL, 8, 10, 11, 48, 49, 76, 95, 127, 152, 191, 254, 337, 999, 1000)
DIMS = (0, 1, 2, 6, 8, 32, 48, 64, 64, 64, 78, 80, 128, 128, 128, 160, 894, 896, 898, 1024, 1026)


def spoilt(random, shape):
    """The shape itself, nearly always."""
    if random.random() < 0.92:
        return shape
    axis = random.randrange(len(shape))
    return random.choice(
        [
            None,
            shape[axis + 1 :],
            (1, *shape),
            (*shape[:axis], random.choice(SMALL), *shape[axis + 1 :]),
            tuple(random.choices(SMALL, k=random.randrange(6))),
            {"shape": shape, "dtype": random.choice((*NAMES, "int8", "float64", "bool"))},
            {"shape": shape, "format": random.choice(("NCHW", "NCL", "FRACTAL_NZ"))},
        ]
    )


def random_apply(random, sizes):
    layout = random.choice((1, 1, 1, 1, 4, 4, 4, 2, 3, 0, 5))
    size = {axis: random.choice(sizes) for axis in "BSTN"} | {"D": random.choice(DIMS)}
    width = random.choice((size["D"], size["D"], size["D"] // 2, 64, random.choice(DIMS)))
    changes = {}, {"N": random.choice(sizes)}, {"N": 1, "D": width, "B": random.choice((1, size["B"], size["B"]))}
    query, key, cos = (tuple((size | own)[axis] for axis in plain_rules.AXES.get(layout, "BSND")) for own in changes)
    mode = random.choice(5 * ["half"] + ["interleave", "quarter", "HALF"])
    return apply(*(spoilt(random, s) for s in (query, key, cos, cos)), random.choice(NAMES), layout, mode)


def random_rpe(random, sizes):
    x = (*random.choices(sizes, k=random.choice((2, 3, 3))), random.choice(DIMS))
    cos = (*(random.choice((1, size)) for size in x[:-1]), x[-1])[random.choice((0, 0, 0, 0, 0, 0, 1, 2)) :]
    mode = random.choice((0, 0, 0, 0, 1, 1, 2, 3, 4))
    return rpe(*(spoilt(random, shape) for shape in (x, cos, cos, x)), random.choice(NAMES), mode)


@pytest.mark.parametrize(("make", "plain"), [(random_apply, plain_rules.apply), (random_rpe, plain_rules.rpe)])
def test_the_rules_agree_with_the_plain_ones(make, plain):
    random, seen = Random(1), set()
    for _ in range(3000):
        call = make(random, random.choice((SMALL, EDGES)))
        for chip in filter(lambda chip: chip.has(call.op), map(CATALOG.chip, CHIPS)):
            expect, broken = derive(call, chip), plain(call, chip.id)
            seen |= {expect.kind, *expect.rules}
            assert expect.kind == max(["accept", *broken.values()]), (chip, str(call))
            if "null" in broken:  # the plain rules then stop, while ours go on with the other tensors
                assert broken.keys() <= set(expect.rules), (chip, str(call))
            else:
                assert broken.keys() == set(expect.rules), (chip, str(call))
            codes = [plain_rules.codes(make is random_apply, rule) for rule in expect.rules]
            assert set(expect.documented) == {each[0] for each in codes}
            assert set(expect.codes) == {code for each in codes for code in each}
    assert seen >= {"accept", "either", "reject", *(rule.id for rule in call.op.rules)} - {"out-view"}


@pytest.mark.parametrize("make", [random_apply, random_rpe])
def test_the_reference_passes_any_call(make):
    random, computed = Random(2), 0
    for _ in range(900):
        call = make(random, SMALL)
        trial = Trial(call, random.choice(("310p", "a2", "950", "950")))
        verdict = trial.run().verdict(strict_codes=True)
        assert verdict.outcome == "pass", (trial.chip, str(call), verdict.message)
        assert (verdict.status == 0) == (trial.step.expect.kind != "reject")
        assert has_result(call) or verdict.status, str(call)
        assert traits(trial.step)["data"] in ("uniform", "")
        computed += not verdict.status
    assert computed > 100


@st.composite
def tensors(draw):
    axes = draw(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 14)), max_size=4))
    dtype = draw(st.sampled_from(["int8", "float16", "float32"]))
    return tensor("one", dtype, [size for size, _ in axes], [step for _, step in axes], draw(st.integers(0, 12)))


def bytes_of(view):
    return {first + byte for first in plain_rules.addresses(view) for byte in range(view.dtype.itemsize)}


@settings(derandomize=True, deadline=None, max_examples=400)
@given(tensors(), tensors())
def test_views_against_brute_force(one, other):
    assert one.overlaps(other) == bool(bytes_of(one) & bytes_of(other))
    assert not one.overlaps(other._replace(buffer="another"))
    for view in (one, other):
        places, item = plain_rules.addresses(view), view.dtype.itemsize
        assert view.overlaps_itself() == (len(set(places)) < len(places))
        assert view.contiguous == (places == [(view.offset + i) * item for i in range(len(places))])
        assert view.extent == max((place + item for place in places), default=view.offset * item)
