"""Moved to `ropereport.storage.files`."""

from ropereport.storage.files import *  # noqa: F403
