"""Small helpers for the text that people read."""

from __future__ import annotations

import re
from collections.abc import Sequence

# Control characters but the line break, marks that reorder text, and code points that XML or UTF-8 cannot hold.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def visible(text: str) -> str:
    """Spell out control characters, as in `\\x1b`, so that they do nothing. Line breaks stay."""
    if text.replace("\n", "").isprintable():  # this is nearly always so, and quicker than a search
        return text
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def all_visible(texts: list[str]) -> list[str]:
    """`visible` of each text. One check of them all is quicker, and nearly always enough."""
    return texts if "".join(texts).isprintable() else [visible(text) for text in texts]


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n")


def first_line(text: str) -> str:
    return text.partition("\n")[0]


def counted(count: int, singular: str, plural: str = "") -> str:
    if count == 1:
        return f"1 {singular}"
    return f"{count:,} {plural or singular + 's'}"


def listed(items: Sequence[object], last: str = "and", limit: int = 6) -> str:
    """`a, b and c`, cut short after `limit` items."""
    words = [str(item) for item in items[:limit]]
    if len(items) > limit:
        words.append(f"{len(items) - limit:,} more")
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"
