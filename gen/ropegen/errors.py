"""The one error for bad input, and the wording of a mistyped name."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """A mistake in a user's file or option. The message is complete, and is shown without a traceback."""


def unknown(what: str, name: str, valid: Iterable[str], most: int = 60) -> str:
    """Say that `name` is no valid `what`, with the nearest name that is."""
    names = {choice.lower(): choice for choice in valid}
    nearest = get_close_matches(name[:160].lower(), names, n=1, cutoff=0.5)
    hint = f"did you mean {names[nearest[0]]!r}? " if nearest else ""
    listed = ", ".join(list(names.values())[:most]) + (" and more" if len(names) > most else "")
    return f"unknown {what} {name[:160]!r}: {hint}{'Valid' if hint else 'valid'}: {listed or 'none'}"
