"""YAML as a tree of text that knows its file and line.

A scalar stays text until its reader asks for a type, so `1e-3` is a number where a number belongs, `no` is a name
where a name belongs, and none of YAML's own guesses is ever made.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import yaml

from ropegen.errors import InputError, unknown

MAX_FILE_BYTES = 8 << 20
MAX_DEPTH = 32
MAX_VALUES = 200_000  # counted with every alias expanded
TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"

_LOOKALIKES = {
    "\t": "indent with spaces, not tabs",
    "\u00a0": "replace the no-break space here or on the line before with a plain one",
    "\u3000": "replace the full-width space here or on the line before with a plain one",
    "：": "replace the full-width colon here or on the line before with `: `",
    "```": "remove the Markdown fence",
}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the first is quicker, but some builds of PyYAML lack it
_NOWHERE = Path()
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

Parsed = TypeVar("Parsed")


@dataclass(slots=True)
class Node:
    """A null, a scalar's text, a list or a mapping."""

    value: str | list[Node] | dict[str, Node] | None
    file: Path
    line: int
    weight: int = 1  # values in this tree
    height: int = 0  # levels of lists and mappings in this tree

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def error(self, cause: str) -> InputError:
        """Data that no file holds has line 0, and its errors name no place."""
        return InputError(f"{self.place}: {cause}" if self.line else cause)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this place to an error that does not know one."""
        try:
            yield
        except InputError as error:
            raise self.error(str(error)) from None

    def _wrong_type(self, wanted: str) -> InputError:
        kinds = {list: "a list", dict: "a mapping", type(None): "nothing"}
        found = kinds.get(type(self.value)) or repr(str(self.value)[:80])
        return self.error(f"expected {wanted}, found {found}")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._wrong_type("one value")
        return self.value.strip()

    def parsed(self, parse: Callable[[str], Parsed]) -> Parsed:
        """What `parse` makes of the text. Its error gets this place."""
        text = self.text()
        with self.blamed():
            return parse(text)

    def integer(self) -> int:
        text = self.text()
        if re.fullmatch(r"[-+]?0[0-9_]+", text):
            raise self.error(f"{text[:80]} could be octal or decimal: write it without the leading zero")
        if not re.fullmatch(r"[-+]?[0-9](_?[0-9]){0,19}", text):
            raise self._wrong_type("a whole number of up to 20 digits from 0 to 9")
        return int(text)

    def number(self) -> float:
        text = self.text()
        if re.fullmatch(r"[-+]?0[0-9_]+", text):
            return self.integer()
        try:
            return float(re.sub(r"\.(?=inf|nan)", "", text.lower()).encode("ascii"))
        except ValueError:
            raise self._wrong_type("a number") from None

    def boolean(self) -> bool:
        if self.text().lower() not in _BOOLEANS:
            raise self._wrong_type("true or false")
        return _BOOLEANS[self.text().lower()]

    def choice(self, what: str, names: Collection[str]) -> str:
        """The one of `names` that this is, in any letter case."""
        text = self.text()
        for name in names:
            if name.lower() == text.lower():
                return name
        raise self.error(unknown(what, text, names))

    def items(self) -> list[Node]:
        """The items of a list. Anything else stands for a list of itself."""
        return self.value if isinstance(self.value, list) else [self]

    def some(self) -> list[Node]:
        """The items of a list that would mean nothing if it were empty."""
        items = self.items()
        if not items:
            raise self.error("this list is empty: name at least one value, or remove the key")
        return items

    def mapping(self, keys: Collection[str] | None = None, required: Collection[str] = ()) -> dict[str, Node]:
        if not isinstance(self.value, dict):
            raise self._wrong_type("a mapping of the form `key: value`")
        for key, node in self.value.items():
            if keys is not None and key not in keys:
                raise node.error(unknown("key", key, keys))
        for key in required:
            if key not in self.value:
                raise self.error(f"the key {key!r} is missing")
        return self.value


def tree(data: object) -> Node:
    """Plain Python data as a tree."""
    if isinstance(data, Mapping):
        return Node({str(key): tree(value) for key, value in data.items()}, _NOWHERE, 0)
    if isinstance(data, list | tuple):
        return Node([tree(item) for item in data], _NOWHERE, 0)
    return Node(None if data is None else str(data), _NOWHERE, 0)


def read_input(path: Path) -> bytes:
    """The bytes of a user's file, within the size limit."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MiB; split the file")
    return content


def load(path: Path) -> Node:
    return parse(read_input(path), path)


def parse(content: bytes | str, path: Path) -> Node:
    raw = content if isinstance(content, bytes) else content.encode()
    try:
        return _Builder(yaml.parse(raw, _LOADER), path).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        context = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
        if error.problem_mark and _open_brackets(raw[: error.problem_mark.index]) > MAX_DEPTH:
            # The parser looks ahead, and so may meet its own limit before the builder meets ours.
            raise InputError(f"{path}:{line}: {TOO_DEEP}") from None
        nearby = b"\n".join(raw.split(b"\n", line)[max(0, line - 2) : line])
        hint = next((f" ({advice})" for sign, advice in _LOOKALIKES.items() if sign.encode() in nearby), "")
        raise InputError(f"{path}:{line}: not valid YAML: {error.problem}{context}{hint}") from None
    except yaml.reader.ReaderError as error:
        line = raw[: error.position].count(b"\n") + 1
        raise InputError(f"{path}:{line}: {error.reason}; save the file as UTF-8 text") from None


def _open_brackets(text: bytes) -> int:
    return text.count(b"[") + text.count(b"{") - text.count(b"]") - text.count(b"}")


class _Builder:
    """Builds the tree from the parser's events, so that the limits apply before anything is expanded."""

    def __init__(self, events: Iterator[yaml.Event], path: Path) -> None:
        self.events = events
        self.path = path
        self.anchors: dict[str, Node] = {}
        self.values = 0

    def document(self) -> Node:
        found = (self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent))
        documents = [node for node in found if node.value is not None]
        if not documents:
            raise InputError(f"{self.path}:1: the file is empty")
        if len(documents) > 1:
            raise documents[1].error("a second YAML document begins here; keep one in each file")
        return documents[0]

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        node = Node(None, self.path, event.start_mark.line + 1 if event.start_mark else 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise node.error(f"the alias *{event.anchor} refers to no finished anchor above it")
            known = self.anchors[event.anchor]
            node.value, node.weight, node.height = known.value, known.weight, known.height
        self.values += node.weight
        if self.values > MAX_VALUES:
            raise node.error(f"more than the limit of {MAX_VALUES:,} values, with aliases expanded; split the file")
        if depth + node.height > MAX_DEPTH:
            raise node.error(TOO_DEEP)
        tag = getattr(event, "tag", None)
        if tag:
            raise node.error(f"YAML tags have no meaning here: remove {tag}")
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value.lower() in ("", "~", "null")  # a style means quotes or a block
            node.value = None if is_null else event.value
        elif isinstance(event, yaml.CollectionStartEvent):
            children = list(self.children(depth + 1))
            node.weight += sum(child.weight for child in children)
            node.height = 1 + max((child.height for child in children), default=0)
            node.value = children if isinstance(event, yaml.SequenceStartEvent) else _mapping(children)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = node
        return node

    def children(self, depth: int) -> Iterator[Node]:
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):  # the list or the mapping ends
                return
            yield self.node(event, depth)


def _mapping(children: list[Node]) -> dict[str, Node]:
    own: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        name = "null" if key.value is None else key.text()
        if name in own:
            raise key.error(f"the key {name!r} is repeated; it first stands on line {own[name].line}")
        own[name] = value
        value.line = key.line
    if "<<" not in own:
        return own
    merged: dict[str, Node] = {}
    for source in own.pop("<<").items():
        for name, value in source.mapping().items():
            merged.setdefault(name, value)
    return merged | own
