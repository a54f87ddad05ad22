"""What --target names. Each kind is a module with a Backend, which runs in a child process of its own."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ropecheck.protocol.backend import Backend

_KINDS = {
    "reference": "reference",
    "aclnn": "aclnn",
    "exec": "command",
    "driver": "driver",
    "torch_npu": "torch_npu",
}


def parse(spec: str, has_bin_files: bool = False) -> tuple[type[Backend], str]:
    """The backend, and what follows the colon. Anything without a known prefix is the user's Python."""
    kind, _, argument = spec.partition(":")
    if kind not in _KINDS:
        argument = spec
    module = "bin_command" if has_bin_files else _KINDS.get(kind, "python")
    backend: type[Backend] = import_module(f"{__name__}.{module}").BACKEND
    return backend, argument


def anchored(spec: str) -> str:
    """The same target, for a process in another working folder."""
    kind, _, argument = spec.partition(":")
    if kind in _KINDS:
        return f"{kind}:{Path(argument).expanduser().absolute()}" if argument and kind != "exec" else spec
    return str(Path(spec).absolute()) if spec.endswith(".py") else spec
