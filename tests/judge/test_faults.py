"""A wrong kernel never passes, and the message says where it went wrong."""

import re

import numpy as np
import pytest

from contract.exact import Arithmetic, evaluate, largest, nearest, tiny
from contract.making import NAMES, Trial, apply, rpe
from ropecheck.judge.verdict import Criteria, judge_case
from ropecheck.protocol.observation import CallAborted
from ropegen.model.case import Case

SMALL, LARGE = 3, 2200  # tokens; the large query is 1.1 million elements, in more blocks than one thread takes


def applied(tokens=SMALL, name="float16", chip="a2", recipe="uniform", width=128, **fields):
    call = apply((1, tokens, 4, 128), (1, tokens, 1, 128), (1, tokens, 1, width), dtype=name)
    return Trial(call, chip, recipe, **fields)


def rotated(tokens=SMALL, name="float16", chip="a2", recipe="uniform", **fields):
    return Trial(rpe((1, tokens, 4, 128), (1, tokens, 1, 128), dtype=name), chip, recipe, **fields)


def invalid(**fields):
    return Trial(apply((1, 3, 4, 128), (1, 3, 1, 64), (1, 3, 1, 128)), "a2", **fields)


def message(trial, failure, **criteria):
    verdict = trial.verdict(**criteria)
    assert (verdict.outcome, verdict.failure) == ("fail", failure), verdict.message
    return verdict.message


@pytest.mark.parametrize(
    ("name", "arithmetic"),
    [
        ("bfloat16", Arithmetic("float32", ties="truncate")),
        ("float16", Arithmetic("float32", ties="truncate")),
        ("bfloat16", Arithmetic("bfloat16")),
        ("bfloat16", Arithmetic("bfloat16", fused=0)),
        ("bfloat16", Arithmetic("float16")),
        ("float16", Arithmetic("float16")),
        ("float32", Arithmetic("float16")),
    ],
)
@pytest.mark.parametrize("chip", ["a2", "950"])
def test_arithmetic_that_is_too_coarse(name, arithmetic, chip):
    trial = rotated(name=name, chip=chip).untouched()
    trial.got["out"][...] = evaluate(arithmetic, *(trial.inputs[each] for each in ("x", "cos", "sin")), "half")
    assert "of 1,536 elements are outside the bound" in message(trial, "values")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("tokens", [SMALL, LARGE])
def test_elements_off_by_4_and_6_ulp(name, tokens):
    trial = applied(tokens, name)
    query, _, cos, sin = trial.inputs.values()
    last, step = tokens - 1, {"float16": 2**-10, "bfloat16": 2**-7, "float32": 2**-23}[name]
    for token in (0, last):  # 1.5·1 + 0.5·0.5 = 1.75
        query[0, token, 2, 69], query[0, token, 2, 5], cos[0, token, 0, 69], sin[0, token, 0, 69] = 1.5, 0.5, 1, 0.5
    got = trial.run().got["query"]
    assert trial.verdict().outcome == "pass"
    got[0, 0, 2, 69] = 1.75 - 4 * step
    assert message(trial, "values").startswith(
        f"query: 1 of {query.size:,} elements are outside the bound. "
        f"Worst: query[0, 0, 2, 69] is {1.75 - 4 * step:.9g}, expected 1.75; its error of {4 * step:.3g} is "
    )
    got[0, last, 2, 69] = 1.75 + 6 * step
    text, (values, key) = message(trial, "values"), trial.verdict().values
    assert f"2 of {query.size:,} elements" in text
    assert f"query[0, {last}, 2, 69] is {1.75 + 6 * step:.9g}, expected 1.75;" in text
    bound = (1.75 if name == "bfloat16" else 3.5) * step / 2
    share, stated = map(float, re.search(r"is (\S+) times the bound of (\S+)", text).groups())
    assert (share, stated) == pytest.approx((6 * step / bound, bound), rel=0.01)
    assert np.argwhere(values.rows).tolist() == [[0, 0, 2], [0, last, 2]]
    assert (values.columns[69], values.columns.sum(), key.count) == (2, 2, 0)


def test_the_stated_bound_is_the_exact_result_s_where_an_input_is_subnormal():
    trial = rotated()
    x, cos, sin, _ = trial.inputs.values()
    x[0, 0, 0, 64], x[0, 0, 0, 0], cos[0, 0, 0, 64], sin[0, 0, 0, 64] = 2**-15, 1, 2**15, 1
    trial.run().got["out"][0, 0, 0, 64] = 0.5
    assert "expected 2; its error of 1.5 is 1,536 times the bound of 0.000977" in message(trial, "values")


@pytest.mark.parametrize(("name", "tokens"), [*((name, SMALL) for name in NAMES), ("bfloat16", LARGE)])
def test_whole_outputs_that_are_wrong(name, tokens):
    trial = rotated(tokens, name).run()
    size = trial.got["out"].size
    trial.got["out"][...] = np.nan
    text = message(trial, "values")
    assert text.startswith(f"out: {size:,} of {size:,} elements are outside the bound. Worst: out[0, 0, 0, 0] is nan")
    assert text.endswith("which no rounding explains")
    assert (trial.verdict().values[0].rows == 128).all()
    for junk in ("nan", "finite"):
        assert f"out: {size:,} of" in message(rotated(tokens, name, junk=junk).untouched(), "values")
    assert [line[:4] for line in message(applied(tokens, name).untouched(), "values").splitlines()] == ["quer", "key:"]


@pytest.mark.parametrize("name", NAMES)
def test_swapped_tables_and_tables_read_by_halves(name):
    trial = rotated(name=name).untouched()
    x, cos, sin, _ = trial.inputs.values()
    repeated = [np.concatenate(2 * [table[..., :64]], -1) for table in (cos, sin)]
    for tables, least in (((sin, cos), 1500), (repeated, 740)):
        trial.got["out"][...] = evaluate(Arithmetic(), x, *tables, "half")
        assert trial.verdict().values[0].count > least


def flush_normals(y, name):
    return np.where(abs(y) < 2 * tiny(name), 0, y)


def spread_nan(y, name):
    return np.where(np.roll(np.isnan(y), 1, -1), np.nan, y)


def negate_inf(y, name):
    return np.where(np.isinf(y), -y, y)


def saturate(y, name):
    return np.clip(y, -largest(name), largest(name))


def zero_nan(y, name):
    return np.where(np.isnan(y), 0, y)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("make", [applied, rotated])
@pytest.mark.parametrize(
    ("recipe", "fault"),
    [
        ("subnormal", flush_normals),
        ("nonfinite", spread_nan),
        ("nonfinite", zero_nan),
        ("nonfinite", negate_inf),
        ("overflow", negate_inf),
        ("overflow", saturate),
    ],
)
def test_faults_at_the_ends_of_the_range(name, make, recipe, fault):
    trial = make(8, name, recipe=recipe).run()
    got = trial.got["query" if make is applied else "out"]
    got[...] = fault(got.astype(np.float64), name)
    message(trial, "values")


@pytest.mark.parametrize("tokens", [SMALL, LARGE])
def test_a_changed_input_or_tail(tokens):
    trial = applied(tokens, width=64).run()
    trial.got["sin"].view(np.uint16)[0, tokens - 1, 0, 63] ^= 1
    trial.got["query"].view(np.uint16)[0, tokens - 2 :, 3, 64] ^= 0x8000
    assert message(trial, "memory").splitlines() == [
        f"the unrotated part of query changed: 2 of its elements, the first at query[0, {tokens - 2}, 3, 64]",
        f"the input sin changed: 1 of its elements, the first at sin[0, {tokens - 1}, 0, 63]",
    ]


def test_the_last_bit_of_a_large_input():
    trial = rotated(LARGE).run()
    trial.buffers["x"][-1] ^= 0x80
    assert message(trial, "memory") == f"the input x changed: 1 of its elements, the first at x[0, {LARGE - 1}, 3, 127]"


@pytest.mark.parametrize("tokens", [SMALL, LARGE])
def test_a_changed_gap(tokens):
    fused = {"buffer": "qkv", "strides": (tokens * 768, 768, 128, 1)}
    query, key = {"shape": (1, tokens, 4, 128), **fused}, {"shape": (1, tokens, 1, 128), "offset": 512, **fused}
    trial = Trial(apply(query, key, (1, tokens, 1, 128))).run()
    assert trial.verdict().outcome == "pass"
    byte = 2 * ((tokens - 2) * 768 + 640)
    trial.buffers["qkv"][byte] ^= 1
    assert message(trial, "memory") == f"the buffer qkv changed in its stride gaps: 1 byte, from byte {byte:,} on"


def test_every_byte_of_the_arena_is_watched():
    """Each byte beside a tensor's element or a slot's edge, flipped in turn."""
    x = {"shape": (2, 2, 2), "strides": (12, 4, 2), "offset": 1, "buffer": "both"}
    trial = Trial(rpe(x, (2, 1, 2), out=x | {"offset": 2})).run()
    assert trial.verdict().outcome == "pass"
    start = trial.placement.slots["both"].start
    outputs = {start + 2 * (2 + at) + byte for at in (0, 2, 4, 6, 12, 14, 16, 18) for byte in (0, 1)}
    for slot in trial.placement.slots.values():
        for byte in {slot.begin, slot.end - 1, *range(slot.start - 2, slot.start + slot.size + 2)}:
            trial.after[byte] ^= 0x40
            assert trial.verdict().failure == ("values" if byte in outputs else "memory"), byte
            trial.after[byte] ^= 0x40


@pytest.mark.parametrize("tokens", [SMALL, LARGE])
def test_one_byte_outside(tokens):
    trial = rotated(tokens).run()
    slot = trial.placement.slots["out"]
    trial.after[slot.start + slot.size] = trial.after[slot.start - 1] = 0
    assert message(trial, "memory").splitlines() == [
        "1 byte changed before the start of the buffer out, from 1 to 1 bytes before it",
        f"1 byte changed past the end of the buffer out ({tokens * 1024:,} bytes), from 1 to 1 bytes past it",
    ]


def test_statuses():
    assert "refused a valid call with 161002" in message(applied().untouched(161002), "refused")
    text = message(invalid().untouched(0), "accepted")
    assert text.startswith("returned 0, but must refuse with 161002 or 561002: the call breaks the rule key-dim")
    assert re.fullmatch(
        r"refused with 161001.*\nexpected 161002.* or 561002.*", message(invalid().untouched(161001), "code")
    )
    verdicts = [invalid().untouched(status).verdict() for status in (161002, 561002)]
    assert [(verdict.outcome, verdict.undocumented) for verdict in verdicts] == [("pass", False), ("pass", True)]


def test_strict_codes():
    assert invalid().untouched(161002).verdict(strict_codes=True).outcome == "pass"
    assert "or 561002" not in message(invalid().untouched(561002), "code", strict_codes=True)


def test_either_takes_a_right_refusal_or_a_right_result():
    trial = Trial(rpe((2, 3, 64), (64,)))
    assert trial.step.expect.kind == "either"
    assert trial.run().verdict().outcome == trial.untouched(561002).verdict().outcome == "pass"
    message(trial.untouched(161001), "code")
    message(trial.untouched(0), "values")
    trial.run().status = 561002
    assert message(trial, "memory").startswith("after the refusal, out changed: 384 of its elements")


@pytest.mark.parametrize("name", ["query", "key", "cos", "sin"])
def test_memory_changed_after_a_refusal(name):
    trial = invalid().untouched(161002)
    trial.got[name][0, 2, 0, 9] = 5
    assert re.fullmatch(
        rf"after the refusal, .*1 of its elements, the first at {name}\[0, 2, 0, 9\]", message(trial, "memory")
    )
    trial.untouched(161002).after[0] = 0
    assert "after the refusal, 1 byte changed before the start" in message(trial, "memory")


WAIVER = {"set": "mine", "reason": "It is known.", "link": "none"}


def sequence(trials, observations=None, **options):
    case = Case("id", trials[0].chip, tuple(trial.step for trial in trials))
    return judge_case(case, observations or [trial.seen() for trial in trials], Criteria(), **options)


@pytest.mark.parametrize("tokens", [SMALL, LARGE])
def test_repeats_must_give_the_same_bits(tokens):
    trials = [rotated(tokens, "float32", **fields) for fields in ({}, {"seed": 2}, {"junk": "finite", "shift": 32})]
    for trial in trials:
        trial.inputs["x"][0, -1, 3], trial.inputs["cos"][0, -1], trial.inputs["sin"][0, -1] = 1, 1, 0.5
        trial.run()
    assert sequence(trials).outcome == "pass"
    trials[2].got["out"][0, -1, 3, 127] = nearest(1.5 + 2**-23, "float32")
    assert trials[2].verdict().outcome == "pass"
    verdict = sequence(trials)
    assert verdict.failure == "nondeterministic"
    assert verdict.message == "call 3 of 3: the same call on the same inputs gave other bits than call 1"


def test_a_call_that_is_computed_once_and_refused_once():
    call = rpe((2, 3, 64), (64,))
    assert sequence([Trial(call).run(), Trial(call).untouched(561002)]).failure == "nondeterministic"


def test_an_excused_failure_hides_no_later_one():
    trials = [invalid().untouched(0), applied().untouched(0), applied().run()]
    assert sequence(trials).failure == "accepted"
    partly = sequence(trials, waiver_for=lambda verdict: WAIVER if verdict.failure == "accepted" else None)
    assert partly.message.startswith("call 2 of 3") and not partly.waiver
    wholly = sequence(trials, waiver_for=lambda verdict: WAIVER)
    assert wholly.kinds[:2] == ("accepted", "values") and wholly.waiver and not wholly.whole


def test_a_failure_has_all_its_kinds():
    wrong = applied().untouched(0)
    wrong.got["cos"][...] = 0
    assert wrong.verdict().kinds == ("values", "memory")
    for status, kinds in ((0, ("accepted", "memory")), (1, ("memory", "code"))):
        trial = invalid().untouched(status)
        trial.got["cos"][...] = 0
        assert trial.verdict().kinds == kinds
    refused = applied().untouched(161002)
    refused.after[0] = 0
    assert refused.verdict().kinds == ("refused", "memory")


def test_an_accepted_invalid_call_may_write_its_outputs():
    trial = invalid().untouched(0)
    trial.got["query"][...] = trial.got["key"][...] = 1
    assert trial.verdict().kinds == ("accepted",)


@pytest.mark.parametrize(
    ("junk", "steps", "is_waived"), [("nan", 4000, False), ("finite", 4, False), ("finite", 4000, True)]
)
def test_wrong_values_that_differ_between_repeats_are_also_nondeterministic(junk, steps, is_waived):
    """Unless they are so far off that they may be the junk around the tensors, which differed."""
    trials = [rotated(SMALL, "float16"), rotated(SMALL, "float16", junk=junk)]
    for extra, trial in enumerate(trials):
        trial.inputs["x"][...], trial.inputs["cos"][...], trial.inputs["sin"][...] = 1, 1, 0
        trial.run().got["out"].view("u2")[0, 0, 0, 0] += steps + extra
    verdict = sequence(trials, waiver_for=lambda verdict: WAIVER if verdict.kinds == ("values",) else None)
    assert bool(verdict.waiver) == is_waived and ("nondeterministic" in verdict.kinds) != is_waived


def test_a_sequence_that_ends_early():
    trials = [applied().run(), applied().run()]

    def crashing():
        yield trials[0].seen()
        raise CallAborted("crash", "signal 11")

    verdict = sequence(trials, crashing())
    assert (verdict.outcome, verdict.failure, verdict.message) == ("crash", "crash", "call 2 of 2: signal 11")
