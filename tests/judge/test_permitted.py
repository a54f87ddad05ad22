"""A right kernel never fails: each permitted arithmetic, simulated on fractions."""

from functools import cache
from itertools import chain, combinations, cycle, product

import numpy as np
import pytest

from contract.exact import MODES, Arithmetic, evaluate, largest, tiny
from contract.making import CHIPS, NAMES, Trial, apply, rpe
from helpers import CATALOG
from ropegen.data.recipes import RECIPES

STAGES = ("inputs", "products", "sum", "result")
FLUSHES = list(chain.from_iterable(combinations(STAGES, count) for count in range(5)))
PAIRS = [(chip, name) for chip in CHIPS for name in NAMES if name != "bfloat16" or chip not in ("310p", "kirin")]


@cache
def permitted(own_inside, saturates, flushes):
    insides = dict.fromkeys((own_inside, "float32", "float64"))
    ties = [("even", "even"), ("away", "even"), ("away", "away")]
    return [
        Arithmetic(inside, *tie, fused, flush, saturate)
        for inside, tie, fused in product(insides, ties, (None, 0, 1))
        for flush in (FLUSHES if flushes else [()])
        for saturate in ((False, True) if saturates else (False,))
    ]


def ways(chip, name, op, flushes=True):
    inside = "float16" if (op, name) == ("apply", "float16") and chip != "950" else "float32"
    return permitted(inside, chip in ("310p", "kirin"), flushes)


def compute(trial, element, mode="half"):
    inputs, got = trial.inputs, trial.untouched().got
    for source, output in [("x", "out")] if "x" in inputs else [("query", "query"), ("key", "key")]:
        got[output][...] = evaluate(element, inputs[source], inputs["cos"], inputs["sin"], mode)
    return trial


@pytest.mark.parametrize(("chip", "name"), PAIRS)
def test_every_arithmetic_on_every_recipe(chip, name):
    """The arithmetics take turns from one element to the next, so that each of them meets each recipe."""
    calls = {"apply": apply((1, 4, 3, 128), (1, 4, 1, 128), (1, 4, 1, 128), dtype=name)}
    mode = {"950": 3, "a3": 1}.get(chip, 0)
    if chip != "kirin":
        calls["rpe"] = rpe((1, 8, 2, 64), (1, 8, 1, 64), dtype=name, mode=mode)
    for (op, call), recipe in product(calls.items(), RECIPES):
        turns = cycle(ways(chip, name, op))
        trial = Trial(call, chip, recipe)
        compute(trial, lambda *element, turns=turns: next(turns)(*element), MODES[mode * (op == "rpe")])
        for verdict in (trial.verdict(), trial.run().verdict()):
            assert (verdict.outcome, verdict.status) == ("pass", 0), (op, recipe, verdict.message)


def edges(name):
    """Factors (p, q, r, s) whose products and sums land at the ends of the range."""
    low, top, u = tiny(name), largest(name), {"float16": 2**-11, "bfloat16": 2**-8, "float32": 2**-24}[name]
    step, half_top_step = 2 * u * low, (top / (1 - u)) * u / 2
    return [
        *[(low, 1, -step, s) for s in (1, 0.5, 0.25, step)],
        (low, 1 - u, 0, 1),
        (low * (1 + 2 * u), 1 - 2 * u, 0, 1),
        (2 * low, 1 + 2 * u, -low, 1 + 4 * u),
        (2 * low * (1 + 2 * u), 1 - u, -low * (1 + 6 * u), 1 - 4 * u),  # subnormal only once the products are rounded
        (top - 4 * half_top_step, 1 + 2 * u, half_top_step, 1),  # overflows only then
        (step, 0.5, step, 0.5),
        (step, 1.5, 3 * step, -0.5),
        (step, top, 1, low),
        (step, top, -top, step),
        (step, np.inf, 1, 1),
        *[(top, 1, half_top_step, s) for s in (1, 1 - u, 1 + 2 * u)],
        (top, 1, half_top_step * (1 + 2 * u), 1 - 2 * u),
        (top * (1 - u), 1 + 2 * u, 0, 1),
        *[(top, 2, -top, s) for s in (1, 1.5, 2, 3, 0.5)],
        (top, top, top, -top),
        (top, 2, -np.inf, 1),
        (top, 2, step, top),
        (0, np.inf, 1, 1),
        (1, 1, -1, 1),
    ]


@pytest.mark.parametrize(("chip", "name"), [pair for pair in PAIRS if pair[0] in ("310p", "a2", "950")])
def test_every_arithmetic_at_the_ends_of_the_range(chip, name):
    """Each row has one arithmetic, and its first half holds the edges, in both signs."""
    p, q, r, s = np.array(edges(name) + [(-p, q, -r, s) for p, q, r, s in edges(name)]).T
    arithmetics, count = ways(chip, name, "apply"), len(p)
    shape = (1, len(arithmetics), 1, 128)
    trial = Trial(apply(shape, shape, shape, dtype=name), chip)
    query, _, cos, sin = trial.inputs.values()
    query[..., :count], query[..., 64 : 64 + count], cos[..., :count], sin[..., :count] = p, -r, q, s
    stored = [part[0, 0, 0, :count].astype(np.float64) for part in (query, cos, -query[..., 64:], sin)]
    elements = np.stack(stored, -1).tolist()
    results = np.array([[arithmetic(each, name) for each in elements] for arithmetic in arithmetics])
    trial.run().got["query"][0, :, 0, :count] = results
    verdict = trial.verdict()
    assert (verdict.outcome, verdict.status) == ("pass", 0), verdict.message


@pytest.mark.parametrize("name", NAMES)
def test_any_sign_of_zero_and_any_nan(name):
    for recipe in ("zeros", "nonfinite"):
        trial = Trial(rpe((4, 8, 64), (4, 1, 64), dtype=name), recipe=recipe).run()
        out = trial.got["out"]
        wide, bits = out.astype(np.float32), out.view(f"u{out.itemsize}")
        assert ((wide == 0) | np.isnan(wide)).any()
        bits[(wide == 0) | np.isnan(wide)] ^= bits.dtype.type(1 << (8 * out.itemsize - 1))
        bits[np.isnan(wide)] |= bits.dtype.type(0x15)
        assert trial.verdict().outcome == "pass"


@pytest.mark.parametrize("chip", ["310p", "kirin", "a2"])
def test_only_a_saturating_chip_may_do_anything_with_a_nonfinite_input(chip):
    trial = Trial(apply((1, 2, 1, 64), (1, 2, 1, 64), (1, 2, 1, 64)), chip)
    trial.inputs["query"][0, 1, 0, 3] = np.nan
    trial.run().got["query"][0, 1, 0, [3, 35]] = 7
    assert trial.verdict().outcome == ("pass" if CATALOG.chip(chip).overflow != "inf" else "fail")
    trial.got["query"][0, 1, 0, 4] = 7
    assert trial.verdict().values[0].count == (3 if chip == "a2" else 1)
