"""What the vendor's mssanitizer finds. It always exits with 0, so only its output tells."""

from __future__ import annotations

import re

from ropecheck.protocol.observation import CallAborted, Reply

_FINDING = re.compile(rb"====== (ERROR: .*|WARNING: .*out[ -]of[ -]bounds.*)", re.IGNORECASE)
_MOST_SHOWN = 3


def with_findings(answer: Reply | CallAborted, output: bytes) -> Reply | CallAborted:
    """The answer to a call, with each error and out-of-bounds warning in the target's output as a memory failure."""
    lines = dict.fromkeys(line.decode(errors="replace").strip() for line in _FINDING.findall(output))
    findings = tuple(f"mssanitizer reports {line}" for line in lines)[:_MOST_SHOWN]
    if not findings:
        return answer
    if isinstance(answer, Reply):
        return answer._replace(memory_errors=(*answer.memory_errors, *findings))
    return CallAborted("fail", "\n".join([*findings, answer.message]), "memory", answer.status, fatal=True)
