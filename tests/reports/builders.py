"""Made-up results and runs for the tests of the reports."""

import random
from pathlib import Path

from msgspec.structs import replace

from ropereport.analysis.merge import Merge
from ropereport.analysis.run_verdict import verdict_of
from ropereport.model.cause_names import CAUSES
from ropereport.model.records import Result
from ropereport.storage.store import Run, RunWriter

APPLY, RPE = "aclnnApplyRotaryPosEmbV2", "aclnnRotaryPositionEmbedding"
CHIPS = ["310p", "a2", "a3", "950", "kirin"]
CAUSE_KEYS = {phrase: key for key, phrase in CAUSES.items()}
CAVEAT = "The target is a stand-in, which says nothing about hardware."


def passed(id="case", chip="a2", traits=None, **fields):
    traits = {"dtype": "float16", "layout": "BSND", "mode": "half", **(traits or {})}
    core = {"id": id, "op": APPLY, "chip": chip, "soc": None, "expected": "accept", "rules": [], "status": 0}
    call = " ".join(f"{name}={value}" for name, value in traits.items())
    rest = {"outcome": "pass", "failure": None, "message": "", "call": call, "traits": traits, **fields}
    result = Result(**{**core, **rest})
    diagnose(result, result.cause)
    return result


def diagnose(result, cause):
    result.cause, result.cause_key = cause, CAUSE_KEYS.get(cause, cause)


def refused(id="negative", rules=("dtype",), **fields):
    return passed(id, **{"expected": "reject", "rules": list(rules), "status": 161002, **fields})


def failed(id="broken", **fields):
    return passed(id, **{"outcome": "fail", "failure": "values", "message": "3 of 128 elements are wrong", **fields})


def skipped(id="skipped", message="cannot express a null tensor", **fields):
    return passed(id, **{"outcome": "skip", "status": None, "message": message, **fields})


def target(name="stand-in", caveats=(CAVEAT,)):
    libraries, details = {"lib/libopapi.so": "ab12"}, {"CANN": "8.5"}
    return {"name": name, "hardware": False, "caveats": list(caveats), "libraries": libraries, "details": details}


def run_of(results, folder="run", **fields):
    places = dict.fromkeys((result.chip, result.soc) for result in results)
    info = {
        "format": 1,
        "command": ["ropecheck", "run", "--target", "stand-in"],
        "rerun": ["ropecheck", "run", "--target", "stand-in"],
        "started": "2026-01-01T01:00:00+00:00",
        "finished": "2026-01-01T01:10:00+00:00",
        "complete": True,
        "stopped": None,
        "selection": "the standard suite",
        "seed": 0,
        "tolerance": "bound",
        "strict_codes": False,
        "shard": None,
        "planned": len(results),
        "cases": "c0ffee",
        "columns": [{"chip": chip, "soc": soc, "lacks": []} for chip, soc in places],
        "versions": {"ropecheck": "0.1.0"},
        "target": target(),
        "unused_waivers": [],
        "seconds": {"total": 600.0},
    }
    return Run(Path(folder), {**info, **fields}, results)


def exit_status(runs, lone_shard=False):
    return verdict_of(Merge(runs, lone_shard)).status


def saved(run):
    writer = RunWriter(run.folder, run.info)
    for result in run.results:
        writer.add(result)
    writer.close()
    return run.folder


def population(count, chip="a2", seed=0):
    """Passing results whose traits vary as a suite's do."""
    pick, results = random.Random(seed).choice, []
    for number in range(count):
        B, S = pick([1, 1, 2, 3, 4]), pick([1, 2, 7, 16, 24, 47, 48, 49, 64, 97, 128, 500])
        N, D = pick([1, 2, 4, 8, 9, 16, 32, 40]), pick([2, 14, 18, 32, 48, 64, 64, 72, 80, 96, 128, 128, 256])
        traits = {
            "dtype": pick(["float16", "bfloat16", "float32"]),
            "layout": pick(["BSND", "SBND", "BNSD", "TND"]),
            "mode": pick(["half", "interleave", "quarter"]),
            "view": pick(["dense", "dense", "padded", "fused"]),
            "data": pick(["uniform", "normal", "wide", "cancel", "ties"]),
            "B": B,
            "S": S,
            "N": N,
            "D": D,
            "tokens": B * S,
            "rows": B * S * N,
        }
        name = f"sweep/{traits['dtype']}-{traits['layout']}-{traits['mode']}-{number}"
        results.append(passed(name, chip, traits, op=pick([APPLY, RPE]), share=0.5, digest=f"{number:016x}"))
    return results


def break_where(results, trigger, **fields):
    """Turn the passes that meet `trigger`, a function of traits, into failures. Returns how many."""
    hit = [result for result in results if result.outcome == "pass" and trigger(result.traits)]
    for result in hit:
        changes = {"outcome": "fail", "failure": "values", "message": "3 of 128 elements are wrong", **fields}
        for name, value in changes.items():
            setattr(result, name, value)
        diagnose(result, result.cause)
    return len(hit)


MARKUP = "=1+1 </script><!--<img src=x onerror=\"document.title='hit'\"> [bold]| [a](b) ]]> &lt; \x1b[2J\x00\u202e"


def marked_up_run(text=MARKUP):
    """A run with `text` wherever a user's or a kernel's words can reach."""
    common = {"message": text, "call": text, "soc": text, "op": text, "rules": [text], "unchecked": (text,)}
    traits = {"dtype": text, "layout": text, "mode": text}
    results = [
        failed(text, traits=traits, cause=text, region=text, stock=text, evidence=text, **common),
        failed(f"{text}1", outcome="waived", waiver={"set": text, "reason": text, "link": text}, **common),
        skipped(f"{text}2", **common),
        passed(f"{text}3", outcome="error", **common),
    ]
    return run_of(results, selection=text, target=target(text, [text]), unused_waivers=[text], command=[text])


def built(run, **fields):
    """The run, with these facts of its build."""
    run.info["settings"] = replace(run.settings, build=replace(run.settings.build, **fields))
    return run
