"""Score diagnosis and findings on the audit's faulty kernels: in tests/, `python -m diagnosis.score [CHIP [WORD...]]`.

A fault is run on a sample of the standard cases that it strikes, spread over data recipes and sizes. In the cases that
it does not strike it is the right kernel, which is run once for all faults.
"""

import sys
from collections import Counter, defaultdict
from itertools import chain, zip_longest
from random import Random
from typing import NamedTuple

from diagnosis.fault_labels import ALSO_TRUE, CAUSE_OF, traits_of
from diagnosis.model_source import ModelSource
from helpers import CATALOG
from ropecheck.process.allocator import keep_freed_memory
from ropecheck.run.examiner import Examiner, Policy
from ropecheck.tools.audit.faults import FAULTS
from ropecheck.tools.audit.kernels import launches, right
from ropegen.selection import Selection
from ropereport.analysis.conditions import with_derived
from ropereport.analysis.findings import find
from ropereport.model.cause_names import CAUSES, UNEXPLAINED

STRUCK, STRUCK_BYTES = 150, 80 << 20  # the most that one fault is run on
# A condition on the key also names these: T is the tokens of TND, and only a strided tensor has the traits of a view.
IMPLIES = {"T": {"tokens", "layout"}, "L": {"D"}, "shared": {"offset"}, "view": {"strided", "offset"}}
IMPLIES |= {"elements": {"rows", "D"}, "B × N": {"B", "N"}}
IMPLIES |= {trait: {"strided"} for trait in ("stepped", "permuted", "expanded", "unaligned", "stride")}


class Score(NamedTuple):
    name: str
    traits: set  # that its trigger tests
    causes: Counter  # of its failing cases
    findings: list
    failures: int
    spared: int  # cases that the fault does not strike, though they meet the largest finding's conditions

    @property
    def expected(self):
        return CAUSES.get(CAUSE_OF.get(self.name))

    @property
    def largest(self):
        return max(self.findings, key=lambda finding: len(finding.members))

    @property
    def named(self):
        return self.largest.cause == self.expected

    @property
    def wrong(self):
        """Causes other than its own, in any one case. "Only one output" is true of any fault that spares the other."""
        also_true = [CAUSES[cause] for cause in ALSO_TRUE.get(CAUSE_OF.get(self.name), [])]
        return set(self.causes) - {self.expected, *also_true, UNEXPLAINED, CAUSES["one-output"]}

    @property
    def triggered(self):
        """One finding holds 90% of the failures, tests every trait of the trigger, and points at few other cases."""
        said = {condition.trait for condition in self.largest.conditions}
        for condition in self.largest.conditions:
            said |= set(condition.value[0].split()) if condition.trait == "relations" else set()
        said = said.union(*(IMPLIES.get(trait, ()) for trait in said))
        size = len(self.largest.members)
        return self.traits <= said and size >= 0.9 * self.failures and size >= 9 * self.spared


def sample(cases, struck, most):
    """Half by chance, and half in turn from each recipe and each order of size, where rare failures lie."""
    struck = Random(0).sample(struck, len(struck))
    strata = defaultdict(list)
    for place in struck:
        strata[launches(cases[place])[0].traits["data"], cases[place].bytes.bit_length() // 3].append(place)
    in_turn = [place for place in chain.from_iterable(zip_longest(*strata.values())) if place is not None]
    chosen, spent = [], 0
    for place in dict.fromkeys(chain.from_iterable(zip(struck, in_turn, strict=True))):
        if len(chosen) < most and spent + cases[place].bytes <= STRUCK_BYTES:
            chosen.append(place)
            spent += cases[place].bytes
    return chosen


def runs(chip, faults, every=1, most=STRUCK, ops=()):
    """For each fault: its name, the traits that it tests, its results where it strikes, and those elsewhere."""
    cases = list(
        Selection(chips=(chip,), suite="standard", ops=ops, max_bytes=(40 << 20) // every, catalog=CATALOG).cases()
    )
    cases = Random(0).sample(cases, len(cases) // every)
    examiner = Examiner(ModelSource(right), Policy(CATALOG))
    passes = [examiner.examine(case)[-1] for case in cases]
    calls = [launches(case) for case in cases]
    for fault in faults:
        struck = {place for place, each in enumerate(calls) if any(map(fault.strikes, each))}
        examiner = Examiner(ModelSource(fault), Policy(CATALOG))
        own = [examiner.examine(cases[place])[-1] for place in sample(cases, sorted(struck), most)]
        striking = (launch for place in sorted(struck) for launch in calls[place] if fault.strikes(launch))
        traits = traits_of(fault, next(striking)) if struck else set()
        yield fault.name, traits, own, [result for place, result in enumerate(passes) if place not in struck]


def score(name, traits, own, others):
    """None for a fault that fails no case of its sample."""
    if not (findings := find(own + others)):
        return None
    largest = max(findings, key=lambda finding: len(finding.members))
    inside = [result for result in others if result.status == 0 and meets(result, largest.conditions)]
    causes = Counter(result.cause for result in own if result.cause)
    return Score(name, traits, causes, findings, sum(len(finding.members) for finding in findings), len(inside))


def meets(result, conditions):
    known = {**with_derived(result.traits), "op": result.op, "rules": "+".join(sorted(result.rules)) or "none"}
    return all(each.trait in known and holds(known[each.trait], each) for each in conditions)


def holds(value, condition):
    """What a condition means, written apart from the index that findings use."""
    wanted = condition.value
    return {
        "is": lambda: value == wanted,
        "is not": lambda: value != wanted,
        "in": lambda: value in wanted,
        "includes": lambda: set(wanted) & set(value if condition.trait == "table" else value.split("+")),
        "more than": lambda: value > wanted,
        "at most": lambda: value <= wanted,
        "multiple of": lambda: value % wanted == 0,
        "not multiple of": lambda: value % wanted != 0,
    }[condition.relation]()


def figures(found):
    """For each figure, the faults that count for it and those that it is out of."""
    labelled = [each for each in found if each.expected]
    narrow = [each for each in found if each.traits]
    return {
        "get their cause": (sum(each.named for each in labelled), len(labelled)),
        "get a wrong cause in any case": (sum(bool(each.wrong) for each in found), len(found)),
        "have their trigger named": (sum(each.triggered for each in narrow), len(narrow)),
        "read as one finding": (sum(len(each.findings) == 1 for each in found), len(found)),
    }


def valid_faults(words=()):
    """Those that strike valid calls."""
    named = [fault for fault in FAULTS.values() if not words or any(word in fault.name for word in words)]
    return [fault for fault in named if not fault.trigger.invalid]


def report(all_runs, verbose=False):
    found, unseen = [], []
    for run in all_runs:
        each = score(*run)
        if not each:
            if run[2]:
                unseen.append(run[0])
            continue
        found.append(each)
        checks = {
            "cause": each.expected and not each.named,
            "WRONG": each.wrong,
            "trigger": each.traits and not each.triggered,
            "split": len(each.findings) > 1,
        }
        flaws = [name for name, flawed in checks.items() if flawed]
        if flaws or verbose:
            print(each.name, flaws, sorted(each.traits), dict(each.causes))
            print("".join(f"    {finding.title}. {finding.text}\n" for finding in each.findings), end="", flush=True)
    print(f"{len(unseen)} faults strike but fail no case of their sample: {', '.join(unseen)}")
    for name, (count, total) in figures(found).items():
        print(f"{count} of {total} faults {name}")


if __name__ == "__main__":
    keep_freed_memory()
    chip, *words = sys.argv[1:] or ["950"]
    report(runs(chip, valid_faults(words), ops=("all",)), verbose=bool(words))
