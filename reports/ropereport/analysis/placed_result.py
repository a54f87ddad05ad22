"""A result in its place in a merge, and the command that runs its case again."""

from __future__ import annotations

import os
import shlex

from msgspec import Struct
from msgspec.structs import replace

from ropereport.model.records import FAILING, Result, rerun_command
from ropereport.storage.store import Run

Key = tuple[str, str]  # a column and a case's id


class PlacedResult(Struct, gc=False):
    """A result, with its column of the matrix and the run that it came from."""

    result: Result
    column: str
    run: Run

    @property
    def key(self) -> Key:
        return self.column, self.result.id

    @property
    def rerun(self) -> str:
        """The command that runs this case again, from any folder."""
        return _in_working_folder(self.run, self._command)

    @property
    def rerun_around_id(self) -> list[str]:
        """The command's parts before and after the quoted id, which other cases of its category share."""
        mark = "\0"  # no real argument holds it
        marked = replace(self, result=replace(self.result, id=mark))
        return marked.rerun.split(shlex.quote(mark))

    @property
    def rerun_here(self) -> str:
        """The same, for the folder that we are in."""
        return self._command if self.run.settings.build.folder == os.getcwd() else self.rerun

    @property
    def _command(self) -> str:
        return rerun_command(self.run.info, self.result) if self.can_run_alone else _whole_command(self.run)

    @property
    def can_run_alone(self) -> bool:
        """Of random cases, only those that fail are saved."""
        return self.result.outcome in FAILING or self.run.settings.selection.source != "random"


def _in_working_folder(run: Run, command: str) -> str:
    folder = run.settings.build.folder
    return f"cd {shlex.quote(folder)} && {command}" if folder else command


def _whole_command(run: Run) -> str:
    """The run's own command without --out, since that folder is in use."""
    words = run.info["command"][1:]
    if "--out" in words:
        start = words.index("--out")
        del words[start : start + 2]
    return shlex.join(["ropecheck", *(word for word in words if not word.startswith("--out="))])
