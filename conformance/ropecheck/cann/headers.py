"""The signatures that headers declare. Some packages export an operator's name with other arguments than CANN's."""

from __future__ import annotations

import re
from pathlib import Path

from ropegen.model.operator import Operator
from ropegen.model.parameter import Operand

_COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
_DECLARATION = re.compile(r"aclnnStatus\s+(\w+)GetWorkspaceSize\s*\(([^()]*)\)\s*;")
_KINDS = {
    "aclTensor": "tensor",
    "aclIntArray": "array",
    "int64_t": "int",
    "double": "double",
    "char": "string",
    "bool": "bool",
}


def declared_signatures(folder: Path) -> dict[str, list[str]]:
    """For each entry point in a folder of headers, the kinds of its arguments before the size and the executor."""
    found = {}
    for header in sorted(folder.rglob("aclnn_*.h")):
        text = _COMMENT.sub("", header.read_text(errors="replace")) if header.is_file() else ""
        for name, arguments in _DECLARATION.findall(text):
            found[name] = [_kind(argument) for argument in arguments.split(",")[:-2]]
    return found


def _kind(argument: str) -> str:
    words = [word for word in re.findall(r"\w+", argument) if word not in ("const", "struct")]
    return _KINDS.get(words[0], words[0]) if words else ""


def signature_of(op: Operator) -> list[str]:
    return ["tensor" if isinstance(parameter, Operand) else parameter.c_type for parameter in op.signature]
