"""`repro`: start the run's target, make the failure come again, and write the folder."""

from __future__ import annotations

import shlex
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ropecheck.process.target import Target
from ropecheck.run import planning
from ropecheck.run.bin_cases import BinCases
from ropecheck.run.request import Request
from ropecheck.tools.repro.package import write_package
from ropecheck.tools.repro.reproducer import Reproducer, Reproduction
from ropecheck.tools.repro.stored_failure import Origin, find_failure
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropegen.selection import Selection
from ropereport.analysis.run_verdict import NO_VERDICT
from ropereport.text import counted, visible

_MOST_CALLS_SHOWN = 12


def repro(run: str, case_id: str, request: Request, seconds: float, out: Path) -> int:
    """Returns the exit status. What `request` leaves open is as it was in the run."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} is not empty; give --out a new folder")
    origin = find_failure(run, case_id, request.selection.chips, request.catalog)
    wanted, settings = origin.result, origin.run.settings
    request = request.with_extensions_of(settings).like(settings)
    if not request.target:
        raise InputError(f"{run} judged stored results; name the live target to shrink against with --target")
    policy = replace(request.policy(settings.selection.built_in), dtypes=[str(wanted.traits["dtype"])])
    with Target(
        request.target, request.catalog, request.devices[0], request.timeout, bin_files=request.bin_files
    ) as target:
        chip = wanted.chip if target.description.soc else wanted.column
        selection = planning.on_target(replace(request.selection, chips=(chip,)), target.description)
        (case,) = origin.cases(selection, [wanted])
        print(f"Shrinking {case} ({wanted.failure}) against {target.spec}", flush=True)
        reproducer = Reproducer(target, policy, wanted, _same_claim(case, selection, target))
        found = reproducer.alone(case, seconds) or _replay(reproducer, origin, selection, case, seconds)
        if not found:
            kept = f" The run kept its output in {wanted.evidence}." if wanted.evidence else ""
            print(f"NO VERDICT: it does not fail in that way now. It may be fixed, or rare.{kept}")
            return NO_VERDICT
        command = write_package(out, origin, found, target, policy, request)
    calls = [f"  {step.call}" for step in found.case.steps[-_MOST_CALLS_SHOWN:]]
    print(visible("\n".join([*calls, found.result.message])), end="\n\n")
    if not found.smallest:
        print("Shrinking stopped early. To give it longer, use --time.")
    print(f"Wrote {out / 'README.md'}.")
    if command:
        print(f"Without ropecheck: cd {shlex.quote(str(out))} && {command}")
    return 0


def _replay(
    reproducer: Reproducer, origin: Origin, selection: Selection, case: Case, seconds: float
) -> Reproduction | None:
    results = origin.earlier_results()
    if not results or reproducer.target.spec.startswith("exec:"):  # a binary has a new process for each call
        return None
    print(f"It passes alone. Replaying the {counted(len(results), 'case')} that its process ran before it", flush=True)
    steps = [step._replace(fence=None) for earlier in origin.cases(selection, results) for step in earlier.steps]
    return reproducer.after(steps, case, seconds)


def _same_claim(original: Case, selection: Selection, target: Target) -> Callable[[Case], bool]:
    """Whether the kernel claims a smaller case as it does the original."""
    bin_cases = BinCases(target.spec, target.bin_files, selection.catalog) if target.bin_files else None

    def is_claimed(case: Case) -> bool:
        claim = selection.claim
        if claim and not (claim.matching(case) and claim.adapted(case).steps == case.steps):
            return False
        return bin_cases is None or bin_cases.can_tell_apart(original, case)

    return is_claimed
