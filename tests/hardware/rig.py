"""Ways to put cases to a target, without the cost of a command line for each."""

import subprocess

from helpers import CATALOG, cases_of
from ropecheck.binaries.stored import Stored
from ropecheck.cann.compiler import built_driver
from ropecheck.cann.install import find_install
from ropecheck.process.target import Target
from ropecheck.run.examiner import Examiner, Policy
from ropegen.bundles.index import add_to_index
from ropegen.bundles.names import folder_name
from ropegen.bundles.write import write_bundle
from ropegen.casefiles.control_calls import controls

SOC = "Ascend910B4"
NULL = "query: [1, 1, 1, 128], key: [1, 1, 1, 128], cos: [1, 1, 1, 128], sin: null, expect: reject"


def case(name, fields="", op="apply_v2", dtype="float16", chip=SOC):
    sizes = fields if "query" in fields or "x:" in fields else f"N: 2, D: 128, {fields or 'S: 3'}"
    (made,) = cases_of(f"{{op: {op}, cases: [{{name: {name!r}, dtype: {dtype}, {sizes}}}]}}", chip)
    return made


def examine(source, cases):
    """Each case's own result."""
    examiner = Examiner(source, Policy(CATALOG))
    return [examiner.examine(each)[-1] for each in cases]


def live(spec, cases, **options):
    with Target(spec, CATALOG, **options) as target:
        return examine(target, cases), target.description


def outcomes(results):
    return [result.failure or result.outcome for result in results]


def gen(folder, cases):
    """As `ropecheck gen` does. Returns the folder of each case's bundle."""
    needed = dict.fromkeys((each.op, each.chip) for each in cases)
    every = [*cases, *(control for op, chip in needed for control in controls(op, chip))]
    folders = [folder / each.chip.name / folder_name(each.id) for each in every]
    for own, each in zip(folders, every, strict=True):
        write_bundle(own, each, 0, goldens=False)
    add_to_index(folder, every)
    return folders[: len(cases)]


def driver_program():
    return built_driver(find_install())


def by_hand(*arguments):
    command = [driver_program(), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


def verify(folder, cases):
    stored = Stored(folder, CATALOG)
    bundles = [next(b for b in stored.bundles.values() if b.case.id == each.id) for each in cases]
    stored.survey(bundles)
    return examine(stored, [bundle.case for bundle in bundles]), stored.description
