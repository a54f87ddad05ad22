"""The grammar of -k, as pytest has it: words, `and`, `or`, `not` and parentheses. A word matches any part of an id."""

from __future__ import annotations

import re
from collections.abc import Callable

from ropegen.errors import InputError

MAX_DEPTH = 50

Test = Callable[[str], bool]


def keyword_filter(text: str) -> Test:
    parser = _Parser(text)
    test = parser.either(depth=0)
    if parser.tokens:
        raise parser.error("`and`, `or` or the end")
    return lambda case_id: test(case_id.lower())


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = re.findall(r"[()]|[^\s()]+", text)[::-1]  # the next one is last

    def error(self, wanted: str) -> InputError:
        found = repr(self.tokens[-1]) if self.tokens else "the end"
        return InputError(f"-k {self.text!r}: expected {wanted}, but found {found}")

    def take(self, token: str) -> bool:
        is_next = self.tokens[-1:] == [token]
        if is_next:
            self.tokens.pop()
        return is_next

    def either(self, depth: int) -> Test:
        tests = [self.both(depth)]
        while self.take("or"):
            tests.append(self.both(depth))
        if len(tests) == 1:
            return tests[0]
        return lambda name: any(test(name) for test in tests)

    def both(self, depth: int) -> Test:
        tests = [self.single(depth)]
        while self.take("and"):
            tests.append(self.single(depth))
        if len(tests) == 1:
            return tests[0]
        return lambda name: all(test(name) for test in tests)

    def single(self, depth: int) -> Test:
        if depth > MAX_DEPTH:
            raise InputError(f"-k is nested deeper than the limit of {MAX_DEPTH}")
        if self.take("not"):
            negated = self.single(depth + 1)
            return lambda name: not negated(name)
        if self.take("("):
            inner = self.either(depth + 1)
            if not self.take(")"):
                raise self.error("`)`")
            return inner
        if not self.tokens or self.tokens[-1] in ("and", "or", ")"):
            raise self.error("a word, `not` or `(`")
        if not re.fullmatch(r"[\w:+\-.\[\]\\/]+", self.tokens[-1]):
            raise self.error("a part of an id")
        word = self.tokens.pop().lower()
        return lambda name: word in name
