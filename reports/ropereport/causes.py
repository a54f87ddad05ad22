"""Moved to `ropereport.model.cause_names`."""

from ropereport.model.cause_names import *  # noqa: F403
