"""The variables that a process needs from its very start to use CANN. What the user has set comes first."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Mapping
from contextlib import suppress

from ropecheck.cann.install import Install, find_install, path_entries
from ropecheck.protocol.cannot_start import CannotStart

LOG_LEVELS, OPERATORS_IN_FULL = "ASCEND_MODULE_LOG_LEVEL", "OP=0"

# CANN writes its log files late, but standard output at once, so a line there belongs to the call in hand.
_DEFAULTS = {
    "ASCEND_LOG_PRINT_TO_STDOUT": "1",
    "ASCEND_SLOG_PRINT_TO_STDOUT": "1",  # the name before 9.2
    LOG_LEVELS: OPERATORS_IN_FULL,
    "ASCEND_LOG_DEVICE_FLUSH_TIMEOUT": "0",
    "ASCEND_COREDUMP_SIGNAL": "none",
}
_SEARCH_PATHS = ("PATH", "LD_LIBRARY_PATH", "PYTHONPATH", "CMAKE_PREFIX_PATH")
_SHELLS_OWN = ("_", "SHLVL", "PWD", "OLDPWD")
_DEVICE_DRIVER = [f"/usr/local/Ascend/driver/lib64{part}" for part in ("", "/common", "/driver")]
_SCRIPT_SECONDS = 60


def environment(vendor: str) -> dict[str, str]:
    """The user's variables, completed as set_env.sh would, with the vendor's package ahead of all others."""
    try:
        install = find_install(vendor)
    except CannotStart:
        return {}  # the child finds the same, and reports it
    found = dict(os.environ)
    if install.vendor:
        packages = [str(install.vendor.folder), *path_entries(os.environ, "ASCEND_CUSTOM_OPP_PATH")]
        found["ASCEND_CUSTOM_OPP_PATH"] = ":".join(packages)
        _complete(found, {"LD_LIBRARY_PATH": str(install.vendor.wrappers.parent)})
    _complete(found, {"ASCEND_HOME_PATH": str(install.home)})
    _complete(found, _from_script(install))
    libraries = [str(install.home / "lib64"), *filter(os.path.isdir, _DEVICE_DRIVER)]
    _complete(found, {"ASCEND_OPP_PATH": str(install.opp), "LD_LIBRARY_PATH": ":".join(libraries), **_DEFAULTS})
    return found


def _complete(variables: dict[str, str], more: Mapping[str, str]) -> None:
    """Set what is not set yet, and add new entries at the end of each search path."""
    for name, value in more.items():
        if not variables.get(name):
            variables[name] = value
        elif name in _SEARCH_PATHS:
            known = path_entries(variables, name)
            new = [entry for entry in path_entries(more, name) if entry not in known]
            variables[name] = ":".join([variables[name], *new])


def _from_script(install: Install) -> dict[str, str]:
    """The variables after the install's set_env.sh, or none if it has no such script or that fails."""
    if install.script is None:
        return {}
    command = ["bash", "-c", '. "$1" >/dev/null; env -0', "bash", str(install.script)]
    with suppress(OSError, subprocess.SubprocessError):
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SCRIPT_SECONDS, check=True
        )
        pairs = [line.partition("=") for line in os.fsdecode(done.stdout).split("\0") if line]
        return {name: value for name, _, value in pairs if name not in _SHELLS_OWN}
    return {}
