"""The one error for bad input, and the wording of a mistyped name."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_SHOWN = 60


class InputError(Exception):
    """A mistake in a user's file or option. The message is complete, and is shown without a traceback."""


def unknown(what: str, name: str, valid: Iterable[str]) -> str:
    """Say that `name` is no valid `what`, with the nearest name that is."""
    names = {choice.lower(): choice for choice in valid}
    nearest = get_close_matches(name[:80].lower(), names, n=1, cutoff=0.5)
    hint = f"did you mean {names[nearest[0]]!r}? " if nearest else ""
    listed = ", ".join(list(names.values())[:_MOST_SHOWN]) + (" and more" if len(names) > _MOST_SHOWN else "")
    return f"unknown {what} {name[:80]!r}: {hint}{'Valid' if hint else 'valid'}: {listed or 'none'}"
