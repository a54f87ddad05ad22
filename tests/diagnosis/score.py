"""Score diagnosis and findings on the audit's faulty kernels: `python tests/diagnosis/score.py [CHIP [WORD...]]`.

A fault is run on an even sample of the standard cases that it strikes. In the others it is the right kernel, which is
run once for all faults.
"""

import sys
from collections import Counter
from typing import NamedTuple

from ropecheck.audit.fault import Fault
from ropecheck.audit.faults import FAULTS
from ropecheck.audit.kernels import ModelSource, launches, right
from ropecheck.examiner import Examiner, Policy
from ropegen.selection import Selection
from ropereport.causes import CAUSES, SYMPTOMS, UNEXPLAINED
from ropereport.findings import find

STRUCK, STRUCK_BYTES = 120, 60 << 20  # the most that one fault is run on
# Traits that say the same of a call, or one of which is a part of another.
KINDRED = [
    {"tokens", "S", "T", "rows"},
    {"N", "heads"},
    {"Nk", "heads"},
    {"D", "L"},
    {"strided", "view"},
    {"offset", "view"},
    {"partial", "L"},
    {"table", "B"},
]


class Score(NamedTuple):
    fault: Fault
    causes: Counter  # of its failing cases
    findings: list

    @property
    def expected(self):
        names = {"nan-leak": ("nan-leak", "nan-spread")}.get(self.fault.cause, [self.fault.cause])
        return {CAUSES[name] for name in names if name}

    @property
    def named(self):
        """Its largest finding has the expected cause."""
        return max(self.findings, key=lambda finding: len(finding.members)).cause in self.expected

    @property
    def wrong(self):
        """Causes, in any of its cases, that are not its own. A symptom is a true word on a deeper fault."""
        true = {CAUSES["table-column"]} if self.fault.kind == "halves assumed equal" else set()
        true |= {CAUSES["rotated-part"]} if self.fault.name.startswith("split-at") else set()
        return set(self.causes) - self.expected - SYMPTOMS - true - {UNEXPLAINED}

    @property
    def triggered(self):
        """A finding has a condition on every trait that the trigger tests."""
        for finding in self.findings:
            said = {condition.trait.split()[-1] for condition in finding.conditions}
            said |= {trait for group in KINDRED if group & said for trait in group}
            if self.fault.traits <= said:
                return True
        return False


def scores(chip, words=(), suite="standard"):
    cases = list(Selection(chips=(chip,), suite=suite, max_bytes=40 << 20).cases())
    examiner = Examiner(ModelSource(right), Policy())
    passes = [examiner.examine(case)[-1] for case in cases]
    calls = [launches(case) for case in cases]
    for fault in FAULTS.values():
        if fault.trigger.invalid or (words and not any(word in fault.name for word in words)):
            continue
        struck = [place for place, each in enumerate(calls) if any(map(fault.strikes, each))]
        results = [passes[place] for place in sorted(set(range(len(cases))) - set(struck))]
        examiner, spent = Examiner(fault.source(), Policy()), 0
        for place in sorted(struck[:: len(struck) // STRUCK + 1], key=lambda place: cases[place].bytes):
            if spent < STRUCK_BYTES:
                spent += cases[place].bytes
                results.append(examiner.examine(cases[place])[-1])
        if findings := find(results):
            yield Score(fault, Counter(result["cause"] for result in results if "cause" in result), findings)


def figures(found):
    """For each figure, the faults that count for it and those that it is out of."""
    labelled = [score for score in found if score.fault.cause]
    narrow = [score for score in found if score.fault.traits]
    return {
        "get their cause": (sum(score.named for score in labelled), len(labelled)),
        "get a wrong cause in any case": (sum(bool(score.wrong) for score in found), len(found)),
        "have their trigger named": (sum(score.triggered for score in narrow), len(narrow)),
        "read as one finding": (sum(len(score.findings) == 1 for score in found), len(found)),
    }


def main(chip="950", *words):
    found = []
    for score in scores(chip, words):
        found.append(score)
        flaws = ["cause"] * bool(score.fault.cause and not score.named) + ["WRONG"] * bool(score.wrong)
        flaws += ["trigger"] * (not score.triggered) + ["split"] * (len(score.findings) > 1)
        if flaws or words:
            print(score.fault.name, flaws, sorted(score.fault.traits), dict(score.causes))
            print("".join(f"    {finding.title}. {finding.text}\n" for finding in score.findings), end="", flush=True)
    for name, (count, total) in figures(found).items():
        print(f"{count} of {total} faults {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
