"""The verdict on one call, and on a case of several."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import xxhash

from ropecheck.judge.stray_writes import stray_writes
from ropecheck.judge.tolerances import Standard, objection_to
from ropecheck.judge.values import Values, check_values
from ropecheck.protocol.observation import CallAborted, Observation, digest_of_bits
from ropecheck.protocol.originals import Originals
from ropecheck.protocol.statuses import describe
from ropegen.data.memory import views
from ropegen.model.case import Case, Step
from ropegen.model.chip import Chip
from ropegen.model.derivation import why_refused
from ropegen.numerics.expected import expected_outputs, writable
from ropereport.analysis.worse import GROSS_ERROR
from ropereport.model.records import Failure, Outcome, Timing, WaiverNote

_EXTREME_RECIPES = ("overflow", "wide", "cancel", "index", "exact-sum")
_LARGEST_ORDINARY_VALUE = 10  # of a uniform recipe


@dataclass(frozen=True)
class Criteria:
    standard: Standard | None = None  # instead of the bound
    strict_codes: bool = False
    built_in: bool = False  # the cases are ropecheck's own, some with data that no standard is meant for
    trust_package: bool = False  # judge a call although nothing proves whose code served it


@dataclass
class Verdict:
    step: Step
    outcome: Outcome = "pass"
    failure: Failure | None = None
    message: str = ""
    status: int | None = None
    other_kinds: tuple[Failure, ...] = ()  # what else is wrong, beside `failure`
    waiver: WaiverNote | None = None
    whole: bool = True  # all calls of the case were judged, and no other one failed
    undocumented: bool = False
    share: float = 0.0
    digest: str = ""
    outside_bound: bool = False  # the standard passes it, and the bound would not
    within_bound: bool = False  # the standard fails it, and the bound would not
    by_bound: bool = False  # the standard would fail it on extreme data, so the bound has passed it
    unchecked: tuple[str, ...] = ()
    timing: Timing | None = None
    refusals: bool = False  # whether any call of the case was refused, which a broken target does too
    values: list[Values] = field(default_factory=list)  # of every output, where some are wrong
    seen: Observation | None = None  # of a failure; its buffers last until the target's next call

    @property
    def kinds(self) -> tuple[Failure, ...]:
        return (self.failure, *self.other_kinds) if self.failure else ()

    def add_failure(self, kind: Failure, sentences: Sequence[str], seen: Observation) -> None:
        """With no sentences, nothing is wrong in this way."""
        if not sentences:
            return
        if self.failure:
            self.other_kinds += (kind,)
            self.message = "\n".join([self.message, *sentences])
        else:
            self.outcome, self.failure, self.message, self.seen = "fail", kind, "\n".join(sentences), seen


def judge_case(
    case: Case,
    observations: Iterable[Observation],
    criteria: Criteria,
    waiver_for: Callable[[Verdict], WaiverNote | None] = lambda verdict: None,
) -> Verdict:
    """The first failure that has no waiver; else the first waived one; else the last computed call's pass."""
    verdicts: list[Verdict] = []
    for verdict in _judge_calls(case, observations, criteria, verdicts):
        if verdict.failure:
            verdict.waiver = waiver_for(verdict)
        if verdict.outcome != "pass" and not verdict.waiver:
            return _of_case(verdict, verdicts, case)
        verdict.seen = None
    waived = [verdict for verdict in verdicts if verdict.waiver]
    computed = [verdict for verdict in verdicts if not verdict.status]
    if waived:
        return _of_case(waived[0], verdicts, case)
    return _of_case(computed[-1] if computed else verdicts[0], verdicts, case)


def _judge_calls(
    case: Case, observations: Iterable[Observation], criteria: Criteria, verdicts: list[Verdict]
) -> Iterator[Verdict]:
    """Add the verdict on each call to `verdicts`, and yield it. An aborted call is the last."""
    try:
        for seen in observations:
            if seen.reply.unproven and not criteria.trust_package:
                advice = "Try `ropecheck doctor`. To get a verdict without proof, give --trust-package"
                raise CallAborted("error", f"{seen.reply.unproven} {advice}", status=seen.reply.status)
            verdict = judge_call(seen, case.chip, criteria)
            verdict.add_failure("nondeterministic", _differences(verdict, verdicts), seen)
            verdicts.append(verdict)
            yield verdict
    except CallAborted as aborted:
        failure = aborted.outcome if aborted.outcome in ("crash", "timeout") else aborted.failure
        verdict = Verdict(case.steps[len(verdicts)], aborted.outcome, failure, aborted.message, aborted.status)
        if aborted.seen and failure != "memory":
            verdict.add_failure("memory", _writes_outside_outputs(aborted.seen), aborted.seen)
        verdicts.append(verdict)
        yield verdict


def _differences(latest: Verdict, earlier: Sequence[Verdict]) -> list[str]:
    """How a call differs from the first earlier one that must give the same bits."""
    for number, other in enumerate(earlier, 1):
        if (other.status == 0, other.digest) == (latest.status == 0, latest.digest):
            continue
        same_surroundings = (other.step.junk, other.step.shift) == (latest.step.junk, latest.step.shift)
        if max(latest.share, other.share) > GROSS_ERROR and not same_surroundings:  # such values may well be junk
            continue
        if latest.step.repeats(other.step):
            what = "other bits than" if other.status == latest.status else f"status {latest.status}, unlike"
            return [f"the same call on the same inputs gave {what} call {number}"]
    return []


def _of_case(verdict: Verdict, verdicts: list[Verdict], case: Case) -> Verdict:
    verdict.refusals = any(each.status for each in verdicts)
    if len(case.steps) == 1:
        return verdict
    if verdict.failure:
        number = next(number for number, each in enumerate(verdicts, 1) if each is verdict)
        failed = [each for each in verdicts if each.failure]
        kinds = dict.fromkeys(kind for each in (verdict, *failed) for kind in each.kinds)
        verdict.other_kinds = tuple(kinds)[1:]
        verdict.message = f"call {number} of {len(case.steps)}: {verdict.message}"
        verdict.whole = len(failed) == 1 and len(verdicts) == len(case.steps)
    else:
        verdict.outside_bound = any(each.outside_bound for each in verdicts)
        verdict.by_bound = any(each.by_bound for each in verdicts)
    verdict.share = max(each.share for each in verdicts)
    verdict.undocumented = any(each.undocumented for each in verdicts)
    verdict.digest = xxhash.xxh3_64_hexdigest("".join(each.digest for each in verdicts).encode())
    return verdict


def judge_call(seen: Observation, chip: Chip, criteria: Criteria) -> Verdict:
    step, reply = seen.step, seen.reply
    verdict = Verdict(step, status=reply.status, unchecked=reply.unchecked, timing=reply.timing)
    if reply.death:
        verdict.add_failure("crash", [reply.death], seen)
        verdict.outcome = "crash"
    if reply.status:
        _judge_refusal(verdict, seen, chip, criteria)
    elif step.expect.kind == "reject":
        _judge_missing_refusal(verdict, seen, chip)
    else:
        _judge_result(verdict, seen, chip, criteria)
    return verdict


def _why(step: Step, chip: Chip) -> str:
    broken = why_refused(step.call, chip)
    return f"the call breaks the rule {broken}" if broken else "the case file says so"


def _judge_refusal(verdict: Verdict, seen: Observation, chip: Chip, criteria: Criteria) -> None:
    expect, reply = seen.step.expect, seen.reply
    strays = [f"after the refusal, {sentence}" for sentence in stray_writes(seen, [])]
    if expect.kind == "accept":
        verdict.add_failure("refused", [f"refused a valid call with {reply}"], seen)
    verdict.add_failure("memory", strays, seen)
    allowed = expect.documented if criteria.strict_codes else expect.codes
    if expect.kind != "accept" and reply.status not in allowed:
        wanted = " or ".join(map(describe, allowed))
        verdict.add_failure("code", [f"refused with {reply}", f"expected {wanted}: {_why(seen.step, chip)}"], seen)
    verdict.undocumented = not verdict.failure and reply.status not in expect.documented


def _judge_missing_refusal(verdict: Verdict, seen: Observation, chip: Chip) -> None:
    step = seen.step
    codes = " or ".join(map(str, step.expect.codes))
    verdict.add_failure("accepted", [f"returned 0, but must refuse with {codes}: {_why(step, chip)}"], seen)
    verdict.add_failure("memory", _writes_outside_outputs(seen), seen)


def _writes_outside_outputs(seen: Observation) -> list[str]:
    """Where a call has no result its outputs may hold anything, but all other memory must still keep its bytes."""
    call = seen.step.call
    return stray_writes(seen, [tensor for name, tensor in call.present.items() if call.op.operands[name].written])


def _has_extreme_data(step: Step) -> bool:
    for data in step.data.values():
        is_large = data.recipe == "uniform" and any(abs(limit) > _LARGEST_ORDINARY_VALUE for limit in data.args)
        if is_large or data.recipe in _EXTREME_RECIPES:
            return True
    return False


def _judge_result(verdict: Verdict, seen: Observation, chip: Chip, criteria: Criteria) -> None:
    call = seen.step.call
    before = seen.before.tensors() if isinstance(seen.before, Originals) else views(call, seen.before)
    after = views(call, seen.after)
    checked, objections = [], []
    for expected in expected_outputs(call):
        output, arithmetic = after[expected.name], chip.arithmetic(call.op, expected.dtype)
        values = check_values(expected, before, output, arithmetic)
        checked.append(values)
        objections.append(objection_to(values, criteria.standard, before, output, arithmetic))
    verdict.digest = digest_of_bits(*(after[name] for name in dict.fromkeys(values.name for values in checked)))
    verdict.share = max((values.error_ratio for values in checked), default=0.0)
    objections = [objection for objection in objections if objection]
    if objections and verdict.share <= 1 and criteria.built_in and _has_extreme_data(seen.step):
        objections, verdict.by_bound = [], True
    if objections:
        verdict.values, verdict.within_bound = checked, verdict.share <= 1
    verdict.add_failure("values", objections, seen)
    verdict.add_failure("memory", stray_writes(seen, writable(call)), seen)
    verdict.outside_bound = not verdict.failure and verdict.share > 1
