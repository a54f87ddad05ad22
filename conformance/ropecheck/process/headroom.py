"""Moved to `ropecheck.protocol.headroom`."""

from ropecheck.protocol.headroom import *  # noqa: F403
