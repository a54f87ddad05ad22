"""Ask a target on another host which operators it has, before the cases are planned."""

from __future__ import annotations

import pickle

import execnet

from ropecheck.process.target import Target
from ropecheck.protocol.cannot_start import CannotStart
from ropegen.catalog import Catalog

_ASK = f"from {__name__} import answer; channel.send(answer(*channel.receive()))"


def operators_behind(gateway_spec: str, target: str, catalog: Catalog, device: int) -> frozenset[str] | None:
    group = execnet.Group()
    try:
        channel = group.makegateway(gateway_spec).remote_exec(_ASK)
        channel.send((target, pickle.dumps(catalog), device))
        operators, trouble = channel.receive()
    except (OSError, EOFError, ValueError, execnet.HostNotFound, execnet.RemoteError) as error:
        raise CannotStart(f"the workers cannot start: {error!r}") from None
    finally:
        group.terminate(timeout=10)
    if trouble:
        raise CannotStart(trouble)
    return None if operators is None else frozenset(operators)


def answer(target: str, pickled_catalog: bytes, device: int) -> tuple[frozenset[str] | None, str]:
    """On the other host: the operators, or why the target cannot start."""
    try:
        with Target(target, pickle.loads(pickled_catalog), device) as started:
            return started.description.operators, ""
    except CannotStart as error:
        return None, str(error)
