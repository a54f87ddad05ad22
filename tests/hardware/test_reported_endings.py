"""What a binary or a sanitizer says of a call gives a result that can be stored, with nothing lost."""

import pytest

from ropecheck.binaries.results import parse_report, read_results
from ropecheck.process.sanitizer import with_findings
from ropecheck.protocol.observation import CallAborted, Reply


@pytest.mark.parametrize(
    ("ending", "outcome", "failure"),
    [
        ("skip", "skip", None),
        ("skip not supported", "skip", None),
        ("error 507011", "error", None),
        ("fail memory", "fail", "memory"),
        ("fail badly", "error", None),
        ("pass", "error", None),
    ],
)
def test_only_a_known_kind_of_failure_comes_from_an_ending(tmp_path, ending, outcome, failure):
    with pytest.raises(CallAborted) as aborted:
        read_results(tmp_path, parse_report(f"ended {ending}\n".encode()), step=None)
    assert (aborted.value.outcome, aborted.value.failure) == (outcome, failure)


def test_a_sanitizers_finding_does_not_hide_a_fault_at_the_fence():
    reply = with_findings(Reply(0, memory_errors=("past the fence",)), b"====== ERROR: illegal read\n")
    assert reply.memory_errors == ("past the fence", "mssanitizer reports ERROR: illegal read")
