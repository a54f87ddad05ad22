"""Moved to `ropereport.model.records`."""

from ropereport.model.records import *  # noqa: F403
