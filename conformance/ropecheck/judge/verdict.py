"""The verdict on one call, and on a case of several."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np
import xxhash

from ropecheck.judge.memory import stray_writes
from ropecheck.judge.tolerances import Standard
from ropecheck.judge.values import Values, check_values
from ropecheck.protocol.observation import CallAborted, Observation
from ropecheck.protocol.statuses import describe
from ropegen.data.memory import views
from ropegen.model.case import Case, Step
from ropegen.model.chip import Chip
from ropegen.model.dtype import Array
from ropegen.numerics.blocks import BLOCK, blocks
from ropereport.records import Failure, Outcome, Timing


@dataclass(frozen=True)
class Criteria:
    standard: Standard | None = None  # instead of the bound
    strict_codes: bool = False


@dataclass
class Verdict:
    step: Step
    outcome: Outcome = "pass"
    failure: Failure | None = None
    message: str = ""
    status: int | None = None
    undocumented: bool = False
    share: float = 0.0
    digest: str = ""
    outside_bound: bool = False
    unchecked: tuple[str, ...] = ()
    timing: Timing | None = None
    refusals: bool = False  # whether any call of the case was refused, which a broken target does too
    values: list[Values] = field(default_factory=list)  # of every output, where some are wrong
    seen: Observation | None = None  # of a failure; its buffers last until the target's next call

    def failed(self, failure: Failure, sentences: Iterable[str], seen: Observation) -> Verdict:
        self.outcome, self.failure, self.message, self.seen = "fail", failure, "\n".join(sentences), seen
        return self


def judge_case(
    case: Case,
    observations: Iterable[Observation],
    criteria: Criteria,
    excused: Callable[[Verdict], bool] = lambda verdict: False,
) -> Verdict:
    """The first failure that is not `excused`; else the first excused one; else the last computed call's pass."""
    verdicts: list[Verdict] = []
    try:
        for seen in observations:
            verdicts.append(verdict := judge_call(seen, case.chip, criteria))
            _compare_repeats(verdicts, seen)
            if verdict.failure and not excused(verdict):
                return _of_case(verdict, verdicts, case)
            verdict.seen = None
    except CallAborted as aborted:
        failure = aborted.outcome if aborted.outcome in ("crash", "timeout") else aborted.failure
        verdicts.append(Verdict(case.steps[len(verdicts)], aborted.outcome, failure, aborted.message, aborted.status))
        return _of_case(verdicts[-1], verdicts, case)
    failures = [verdict for verdict in verdicts if verdict.failure]
    return _of_case((failures or [v for v in reversed(verdicts) if not v.status] or verdicts)[0], verdicts, case)


def _compare_repeats(verdicts: list[Verdict], seen: Observation) -> None:
    *earlier, latest = verdicts
    for number, other in enumerate(earlier, 1):
        differs = (other.status == 0, other.digest) != (latest.status == 0, latest.digest)
        if differs and not (latest.failure or other.failure) and latest.step.repeats(other.step):
            what = "other bits than" if other.status == latest.status else f"status {latest.status}, unlike"
            latest.failed("nondeterministic", [f"the same call on the same inputs gave {what} call {number}"], seen)


def _of_case(verdict: Verdict, verdicts: list[Verdict], case: Case) -> Verdict:
    verdict.refusals = any(each.status for each in verdicts)
    if len(case.steps) > 1:
        if verdict.failure:
            number = next(number for number, each in enumerate(verdicts, 1) if each is verdict)
            verdict.message = f"call {number} of {len(case.steps)}: {verdict.message}"
        verdict.share = max(each.share for each in verdicts)
        verdict.undocumented = any(each.undocumented for each in verdicts)
        verdict.outside_bound = not verdict.failure and any(each.outside_bound for each in verdicts)
        verdict.digest = xxhash.xxh3_64_hexdigest("".join(each.digest for each in verdicts).encode())
    return verdict


def judge_call(seen: Observation, chip: Chip, criteria: Criteria) -> Verdict:
    step, reply = seen.step, seen.reply
    verdict = Verdict(step, status=reply.status, unchecked=reply.unchecked, timing=reply.timing)
    if reply.status:
        return _judge_refusal(verdict, seen, criteria)
    if step.expect.kind == "reject":
        codes = " or ".join(map(str, step.expect.codes))
        written = {name: tensor for name, tensor in step.call.present.items() if step.call.op.operands[name].written}
        overruns = stray_writes(seen._replace(after=seen.before), written)
        return verdict.failed("accepted", [f"returned 0, but must refuse with {codes}: {_why(step)}", *overruns], seen)
    return _judge_result(verdict, seen, chip, criteria)


def _why(step: Step) -> str:
    broken = [f"{rule.id} ({rule.text})" for rule in step.call.op.rules if rule.id in step.expect.rules]
    return f"the call breaks the rule {' and '.join(broken)}" if broken else "the case file says so"


def _judge_refusal(verdict: Verdict, seen: Observation, criteria: Criteria) -> Verdict:
    expect, reply = seen.step.expect, seen.reply
    strays = [f"after the refusal, {sentence}" for sentence in stray_writes(seen, {})]
    if expect.kind == "accept":
        return verdict.failed("refused", [f"refused a valid call with {reply}", *strays], seen)
    if strays:
        return verdict.failed("memory", strays, seen)
    allowed = expect.documented if criteria.strict_codes else expect.codes
    if reply.status not in allowed:
        wanted = " or ".join(map(describe, allowed))
        return verdict.failed("code", [f"refused with {reply}", f"expected {wanted}: {_why(seen.step)}"], seen)
    verdict.undocumented = reply.status not in expect.documented
    return verdict


def _judge_result(verdict: Verdict, seen: Observation, chip: Chip, criteria: Criteria) -> Verdict:
    call = seen.step.call
    before, after = views(call, seen.before), views(call, seen.after)
    digest, outputs, checked, objections = xxhash.xxh3_64(), {}, [], []
    for formula in call.op.formulas(call):
        tensor, got = call.tensor(formula.output), after[formula.output]
        arithmetic = chip.arithmetic(call.op, tensor.dtype)
        outputs[formula.output] = tensor._replace(shape=(*tensor.shape[:-1], formula.width))
        checked.append(values := check_values(formula, before, got, arithmetic))
        if criteria.standard:
            objections.append(criteria.standard.objection(formula, before, got, arithmetic))
        elif values.count:
            objections.append(str(values))
        _hash(digest, got.view(tensor.dtype.bits))
    verdict.digest, verdict.share = digest.hexdigest(), max((values.share for values in checked), default=0.0)
    strays = stray_writes(seen, outputs)
    if any(objections):
        verdict.values = checked
        return verdict.failed("values", [*filter(None, objections), *strays], seen)
    if strays:
        return verdict.failed("memory", strays, seen)
    verdict.outside_bound = verdict.share > 1
    return verdict


def _hash(digest: xxhash.xxh3_64, bits: Array) -> None:
    for block in blocks(bits.shape, 4 * BLOCK):
        digest.update(np.ascontiguousarray(bits[block.slices]).data)
