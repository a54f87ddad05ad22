"""The folder for a bug report."""

from __future__ import annotations

import re
import shlex
import shutil
from argparse import Namespace
from math import ceil
from pathlib import Path

import jinja2

from ropecheck import targets
from ropecheck.cli import options
from ropecheck.process.target import Target
from ropecheck.run.examiner import Examiner, Policy
from ropecheck.run.recorder import versions
from ropecheck.tools.repro.checks import FOLDER, write_checks
from ropecheck.tools.repro.origin import Origin
from ropecheck.tools.repro.reproducer import TRIES, Reproduction
from ropegen.casefiles.writer import write_case
from ropegen.model.call import FORMATS
from ropegen.model.case import Case, Data
from ropereport.text import visible

_NATIVE = {"repro.cpp": "repro.cpp", "run.sh": "run.sh"}
# For each kind of target, its program's files and their templates. Any other kind is the user's Python.
_PROGRAMS = {
    **dict.fromkeys(("aclnn", "driver", "torch_npu"), _NATIVE),
    "exec": {"repro.py": "binary.py"},
    "reference": {},
}


def write_package(folder: Path, origin: Origin, found: Reproduction, target: Target, policy: Policy) -> str:
    """Returns the command that shows the failure without ropecheck, if the target has one."""
    case, spec = found.case, targets.anchored(target.spec)
    kind, _, argument = spec.partition(":")
    files = _PROGRAMS.get(kind, {"repro.py": "function.py"})
    found.call_log.write(folder / "bundle", origin.info["seed"], target.description, goldens=True)
    checks = write_checks(
        folder, found.call_log, Examiner(target, policy).with_device_overflow(case).chip, policy.criteria
    )
    write_case(folder / "case.yaml", _with_own_files(case, folder / FOLDER))
    command = "sh run.sh" if "run.sh" in files else "python repro.py" * bool(files)
    facts = {
        "case": case,
        "checks": checks,
        "command": command,
        "found": found,
        "origin": origin,
        "options": shlex.join(options.repeated(Namespace(**vars(origin.options) | {"target": spec}))),
        "spec": spec,
        "argument": argument if kind in _PROGRAMS else spec,
        "target": target.description.info(spec),
        "versions": versions(),
        "device": target.device,
        "seconds": ceil(target.timeout or target.default_timeout(case.bytes)),
        "rounds": 8 * TRIES if found.flaky else 1,
        "formats": FORMATS,
    }
    templates = _templates()
    for name, template in (files | {"README.md": "README.md"}).items():
        (folder / name).write_text(templates.get_template(f"{template}.jinja").render(facts), "utf-8")
    return command


def _with_own_files(case: Case, folder: Path) -> Case:
    """The case on copies of the user's tensor files, so that the folder can travel."""

    def copied(data: Data, name: str) -> Data:
        if not data.file:
            return data
        return data._replace(file=Path(shutil.copy(data.file, folder / f"{name}{data.file.suffix}")))

    steps = (
        step._replace(data={name: copied(data, f"{number}.{name}") for name, data in step.data.items()})
        for number, step in enumerate(case.steps, 1)
    )
    return case._replace(steps=tuple(steps))


def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"python": ascii, "shell": shlex.quote, "c": _c_literal, "verbatim": _verbatim}
    return environment


def _c_literal(value: object) -> str:
    if isinstance(value, str):
        escaped = re.sub(rb"[^\w ./-]", lambda match: b"\\%03o" % ord(match[0]), value.encode())
        return f'"{escaped.decode()}"'
    return "{" + ", ".join(map(str, value)) + "}" if isinstance(value, tuple | list) else repr(value)


def _verbatim(text: object) -> str:
    """An indented block of Markdown, which nothing in it can end."""
    return "\n".join(f"    {line}" for line in visible(str(text)).split("\n"))
