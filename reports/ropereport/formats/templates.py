"""The templates of the pages and of JUnit, in which all text is escaped."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ropereport.text import counted, first_line, listed, one_line, visible

if TYPE_CHECKING:
    from jinja2 import Environment

ASSETS = Path(__file__).with_name("assets")


def render(template: str, **context: object) -> Iterator[str]:
    return _environment().get_template(template).generate(context)


def preload() -> None:
    """Compile the templates of a run's reports now, while there is time to spare."""
    for name in ("report.html", "parts.html", "junit.xml"):
        _environment().get_template(name)


def stylesheet() -> Iterator[str]:
    """A page holds its own copy. This one is for servers that forbid those, as Jenkins does."""
    yield (ASSETS / "style.css").read_text("utf-8")


@cache
def _environment() -> Environment:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_finalize,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,
    )
    environment.filters.update(counted=counted, first_line=first_line, listed=listed, one_line=one_line)
    environment.globals["asset"] = lambda name: (ASSETS / name).read_text("utf-8")
    return environment


def _finalize(value: object) -> object:
    return visible(value) if type(value) is str else value
