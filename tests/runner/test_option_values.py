"""A value that is partly wrong is refused whole, and never read in part."""

import pytest

from ropecheck.cli.main import main


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["run", "--target", "reference", "--devices", "0,7-3"], "is not a list of devices"),
        (["diff", "old", "new", "--limit=-1"], "is not a count"),
    ],
)
def test_a_wrong_value_is_refused(words, cause, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(words)
    assert stopped.value.code == 2
    assert cause in capsys.readouterr().err
