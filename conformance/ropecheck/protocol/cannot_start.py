"""Every command catches this error, so it has a module that does not load NumPy."""


class CannotStart(Exception):
    """The target is unusable, so the run has no verdict. The message gives the cause and the fix."""
