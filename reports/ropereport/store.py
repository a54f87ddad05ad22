"""Moved to `ropereport.storage.store`."""

from ropereport.storage.store import *  # noqa: F403
