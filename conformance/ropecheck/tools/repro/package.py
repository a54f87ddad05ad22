"""The folder for a bug report."""

from __future__ import annotations

import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import jinja2

import ropecheck
from ropecheck.cann.compiler import SOURCE
from ropecheck.process.target import Target
from ropecheck.run.examiner import Examiner, Policy
from ropecheck.run.recorder import versions
from ropecheck.run.request import Request
from ropecheck.tools.repro import manifest
from ropecheck.tools.repro.checks import DATA_FOLDER, write_checks
from ropecheck.tools.repro.reproducer import TRIES, Reproduction
from ropecheck.tools.repro.stored_failure import Origin
from ropegen.casefiles.writer import write_case
from ropegen.model.case import Case, Data
from ropereport.model.settings import RunSettings, SelectionRecord
from ropereport.text import visible

_HERE = Path(__file__).parent
_ON_CANN = ("aclnn", "driver", "torch_npu")
_FLAKY_ROUNDS = 8 * TRIES
# The files of ropecheck that repro.py imports. They import nothing else of it.
COPIED_MODULES = (
    "protocol/statuses.py",
    "targets/tensor_adapters.py",
    "targets/calling.py",
    "targets/bin_files.py",
    "targets/protected_page.py",
)


def write_package(
    folder: Path, origin: Origin, found: Reproduction, target: Target, policy: Policy, request: Request
) -> str:
    """Returns the command that shows the failure without ropecheck, if the target has one."""
    found.call_log.write(folder / "bundle", origin.run.settings.judging.seed, target.description, goldens=True)
    (folder / DATA_FOLDER).mkdir()
    write_case(folder / "case.yaml", _with_own_files(found.case, folder / DATA_FOLDER))
    command = _write_program(folder, found, target, policy)
    facts = {
        "case": found.case,
        "command": command,
        "found": found,
        "origin": origin,
        "rerun": _rerun_command(folder, found.case, replace(request, target=target.anchored_spec), policy),
        "spec": target.anchored_spec,
        "target": target.description.info(target.anchored_spec),
        "versions": versions(),
    }
    (folder / "README.md").write_text(_readme().render(facts), "utf-8")
    return command


def _write_program(folder: Path, found: Reproduction, target: Target, policy: Policy) -> str:
    route = target.spec.partition(":")[0]
    if route == "reference":
        return ""
    chip = Examiner(target, policy).with_device_overflow(found.case).chip
    checks = write_checks(folder, found, chip, policy.criteria)
    rounds = _FLAKY_ROUNDS if found.flaky else 1
    if route in _ON_CANN:
        manifest.write_for_driver(folder, checks, target, rounds)
        shutil.copytree(
            SOURCE, folder / "driver", copy_function=shutil.copyfile, ignore=shutil.ignore_patterns("build")
        )
        for name in ("run.sh", "repro.cpp"):
            shutil.copyfile(_HERE / "programs" / name, folder / name)
        return "sh run.sh"
    manifest.write_for_python(folder, checks, chip, target, rounds)
    shutil.copyfile(_HERE / "programs/repro.py", folder / "repro.py")
    _copy_modules(folder / "lib/ropecheck")
    return "python repro.py"


def _copy_modules(package: Path) -> None:
    for name in COPIED_MODULES:
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).with_name("__init__.py").touch()
        shutil.copyfile(Path(ropecheck.__file__).parent / name, package / name)
    (package / "__init__.py").touch()


def _rerun_command(folder: Path, case: Case, request: Request, policy: Policy) -> str:
    """From within the folder. The case file holds its own seed."""
    extensions = {str(path.absolute()): "" for path in policy.catalog.extensions}
    waivers = [str(Path(name).absolute()) if Path(name).is_file() else name for name in request.waivers]
    request = replace(request, selection=replace(request.selection, seed=0), waivers=waivers, kernel_time=False)
    supports = None
    if policy.claim and policy.claim.inside:  # the rest of the claim is part of the case already
        supports = "supports.yaml"
        pairs = [f"{dtype.name}: {inside.name}" for dtype, inside in policy.claim.inside]
        (folder / supports).write_text(f"inside: {{{', '.join(pairs)}}}\n", "utf-8")
    selection = SelectionRecord(paths=("case.yaml",), extensions=extensions, supports=supports)
    settings = RunSettings(selection, request.judging(policy), request.build())
    return shlex.join([*settings.rerun(), "--chip", case.chip.name])


def _with_own_files(case: Case, folder: Path) -> Case:
    """The case on copies of the user's tensor files, so that the folder can travel."""
    copies: dict[Path, Path] = {}

    def copied(data: Data) -> Data:
        if not data.file:
            return data
        if data.file not in copies:
            copies[data.file] = shutil.copyfile(data.file, folder / f"input-{len(copies) + 1}-{data.file.name}")
        return data._replace(file=copies[data.file])

    steps = (step._replace(data={name: copied(data) for name, data in step.data.items()}) for step in case.steps)
    return case._replace(steps=tuple(steps))


def _readme() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["verbatim"] = _verbatim
    return environment.get_template("README.md.jinja")


def _verbatim(text: object) -> str:
    """An indented block of Markdown, which nothing in it can end."""
    return "\n".join(f"    {line}" for line in visible(str(text)).split("\n"))
