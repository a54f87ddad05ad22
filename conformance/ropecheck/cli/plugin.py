"""The pytest plugin. Without --ropecheck-target it only adds options, and imports nothing heavy."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import Any

import pytest

from ropecheck.cli import options

_PREFIX = "ropecheck_"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("ropecheck", "conformance of Ascend's RoPE operators")

    def add(flag: str, dest: str, **settings: Any) -> None:
        if flag.startswith("--"):  # -k is pytest's own
            group.addoption(f"--ropecheck-{flag[2:]}", dest=_PREFIX + dest, **settings)

    options.running(options.refusing_empty(add))


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    workerinput = getattr(config, "workerinput", None)
    is_asked = config.option.ropecheck_target or config.option.ropecheck_failed
    if workerinput and "ropecheck" in workerinput:
        from ropecheck.run.controller import worker

        config.pluginmanager.register(worker(workerinput))
    elif not workerinput and is_asked and not config.option.help:
        from ropecheck.cli.main import failing_cleanly
        from ropecheck.process.allocator import keep_freed_memory
        from ropecheck.run.controller import Controller
        from ropecheck.run.live import LiveRun
        from ropecheck.run.request import Request
        from ropegen.catalog import Catalog

        if getattr(config.option, "xmlpath", None):  # last night's must not stand for a run that never ends
            Path(config.option.xmlpath).unlink(missing_ok=True)
        keep_freed_memory()
        with failing_cleanly(lambda status, message: pytest.exit(message, status)):
            request = Request.of(_arguments(config), Catalog.from_environment())
            config.pluginmanager.register(Controller(LiveRun(request, progress=False)))


def _arguments(config: pytest.Config) -> Namespace:
    own = {name.removeprefix(_PREFIX): value for name, value in vars(config.option).items() if name.startswith(_PREFIX)}
    paths = config.args if config.args_source is config.ArgsSource.ARGS else []
    gateways = [spec for spec in getattr(config.option, "tx", ()) if spec != "popen"]
    return Namespace(**own, paths=paths, keyword=config.option.keyword or None, tx=gateways)
