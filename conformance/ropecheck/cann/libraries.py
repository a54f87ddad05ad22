"""CANN's libraries through ctypes. Loading them touches no device."""

from __future__ import annotations

import os
from collections.abc import Iterable
from ctypes import (
    CDLL,
    POINTER,
    byref,
    c_bool,
    c_char_p,
    c_double,
    c_float,
    c_int,
    c_int32,
    c_int64,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
    cast,
    create_string_buffer,
)
from pathlib import Path
from typing import Any, NamedTuple

from ropecheck.cann.environment import LOG_LEVELS, OPERATORS_IN_FULL
from ropecheck.cann.install import Install
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import CallAborted
from ropegen.model.operator import Operator
from ropegen.model.parameter import CType, Operand

_HANDLE_OUT, _SIZES = POINTER(c_void_p), POINTER(c_int64)
NEEDED: dict[str, list[Any]] = {
    "aclInit": [c_char_p],
    "aclFinalize": [],
    "aclGetRecentErrMsg": [],
    "aclrtGetDeviceCount": [POINTER(c_uint32)],
    "aclrtSetDevice": [c_int32],
    "aclrtResetDevice": [c_int32],
    "aclrtGetSocName": [],
    "aclrtCreateStream": [_HANDLE_OUT],
    "aclrtDestroyStream": [c_void_p],
    "aclrtSynchronizeStream": [c_void_p],
    "aclrtMalloc": [_HANDLE_OUT, c_size_t, c_int],
    "aclrtFree": [c_void_p],
    "aclrtMemcpy": [c_void_p, c_size_t, c_void_p, c_size_t, c_int],
    "aclrtMemset": [c_void_p, c_size_t, c_int32, c_size_t],
    "aclrtCreateEvent": [_HANDLE_OUT],
    "aclrtRecordEvent": [c_void_p, c_void_p],
    "aclrtEventElapsedTime": [POINTER(c_float), c_void_p, c_void_p],
    "aclrtDestroyEvent": [c_void_p],
    "aclCreateTensor": [_SIZES, c_uint64, c_int, _SIZES, c_int64, c_int, _SIZES, c_uint64, c_void_p],
    "aclDestroyTensor": [c_void_p],
    "aclCreateIntArray": [_SIZES, c_uint64],
    "aclDestroyIntArray": [c_void_p],
}
OPTIONAL: dict[str, list[Any]] = {
    "aclsysGetVersionStr": [c_char_p, c_char_p],
    "aclrtCtxSetSysParamOpt": [c_int, c_int64],
    "aclrtSetSysParamOpt": [c_int, c_int64],
    "aclrtSetDeviceSatMode": [c_int],
    "aclrtGetDeviceSatMode": [POINTER(c_int)],
    "aclrtSetOpExecuteTimeOut": [c_uint32],
    "aclDestroyAclOpExecutor": [c_void_p],
    "NnopbaseCreateExecutorSpace": [_HANDLE_OUT],
    "aclrtMemGetAllocationGranularity": [c_void_p, c_int, POINTER(c_size_t)],
    "aclrtReserveMemAddress": [_HANDLE_OUT, c_size_t, c_size_t, c_void_p, c_uint64],
    "aclrtReleaseMemAddress": [c_void_p],
    "aclrtMallocPhysical": [_HANDLE_OUT, c_size_t, c_void_p, c_uint64],
    "aclrtFreePhysical": [c_void_p],
    "aclrtMapMem": [c_void_p, c_size_t, c_size_t, c_void_p, c_uint64],
    "aclrtUnmapMem": [c_void_p],
    "dlog_setlevel": [c_int32, c_int32, c_int32],
}
RETURNS: dict[str, Any] = {
    "aclGetRecentErrMsg": c_char_p,
    "aclrtGetSocName": c_char_p,
    "aclCreateTensor": c_void_p,
    "aclCreateIntArray": c_void_p,
}

_C_TYPES: dict[CType, Any] = {"int": c_int64, "double": c_double, "string": c_char_p, "bool": c_bool, "array": c_void_p}
_LOG_OF_OPERATORS, _DEBUG, _ERROR = 63, 0, 3  # a module of the log, and two of its levels
_SATURATION = 0


class Phases(NamedTuple):
    """An operator's two entry points, and the file that they are in."""

    plan: Any
    launch: Any
    file: Path


class Libraries:
    """Each function of NEEDED and OPTIONAL is an attribute. An optional one that is absent returns -1."""

    def __init__(self, install: Install) -> None:
        self.install = install
        self.absent: list[str] = []
        self.skipped: dict[Path, str] = {}  # other packages' libraries that cannot be loaded, each with a caveat
        self._phases: dict[Operator, Phases] = {}
        loaded = [_load(install.runtimes[0], os.RTLD_GLOBAL), _load(install.base, os.RTLD_GLOBAL)]
        if any(_function_in(loaded, name) is None for name in NEEDED):
            loaded += [_load(file, os.RTLD_GLOBAL) for file in install.runtimes[1:]]
        for name, arguments in (NEEDED | OPTIONAL).items():
            function = _function_in(loaded, name)
            if function:
                function.argtypes, function.restype = arguments, RETURNS.get(name, c_int32)
            elif name in NEEDED:
                raise CannotStart(f"the libraries in {install.base.parent} lack {name}. Install CANN 8.0 or later")
            else:
                self.absent.append(name)
            setattr(self, name, function or (lambda *_: -1))
        self._sets_log_level = os.environ.get(LOG_LEVELS) == OPERATORS_IN_FULL  # and not the user
        self.log_operators(in_full=False)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(name)  # it is here to tell type checkers of the attributes above

    def log_operators(self, in_full: bool) -> None:
        if self._sets_log_level:
            self.dlog_setlevel(_LOG_OF_OPERATORS, _DEBUG if in_full else _ERROR, 0)

    def error_text(self) -> str:
        """What CANN has had to say since the last time."""
        return (self.aclGetRecentErrMsg() or b"").decode(errors="replace").strip()

    def version(self) -> str:
        text = create_string_buffer(128)
        failed = self.aclsysGetVersionStr(b"runtime", text)
        return self.install.version if failed else text.value.decode(errors="replace")

    def saturating(self) -> bool:
        mode = c_int(-1)
        return not self.aclrtGetDeviceSatMode(byref(mode)) and mode.value == _SATURATION

    def phases(self, op: Operator) -> Phases:
        if op not in self._phases:
            library = self.exporter(op.name)
            if library is None:
                owner = self.install.vendor.wrappers if self.install.vendor else f"the CANN in {self.install.home}"
                raise CallAborted("error", f"{owner} has no {op.name}; narrow the run with --op")
            plan, launch = library[f"{op.name}GetWorkspaceSize"], library[op.name]
            own = [c_void_p if isinstance(each, Operand) else _C_TYPES[each.c_type] for each in op.signature]
            plan.argtypes = [*own, POINTER(c_uint64), _HANDLE_OUT]
            launch.argtypes = [c_void_p, c_uint64, c_void_p, c_void_p]
            self._phases[op] = Phases(plan, launch, _file_of(plan))
        return self._phases[op]

    def entry_points(self, ops: Iterable[Operator]) -> frozenset[str]:
        """The names of those that the build under test exports. A broken library is left for a call to report."""
        try:
            return frozenset(op.name for op in ops if self.exporter(op.name) is not None)
        except CallAborted:
            return frozenset()

    def exporter(self, name: str) -> CDLL | None:
        """The first library with both phases. A vendor's must hold them itself, and not through one that it links."""
        for file in self.install.operator_libraries:
            try:
                library = _load(file, os.RTLD_LOCAL)  # a global one would capture the inner calls of another
            except CannotStart as error:
                if self.install.vendor or file.parent == self.install.base.parent:
                    raise CallAborted("error", str(error)) from None
                self.skipped[file] = f"A broken package was skipped: {error}."
                continue
            whole = hasattr(library, name) and hasattr(library, f"{name}GetWorkspaceSize")
            if whole and (not self.install.vendor or _file_of(library[name]) == file.resolve()):
                return library
        return None


def _function_in(libraries: Iterable[CDLL], name: str) -> Any:
    """From the first library that has it, or None."""
    for library in libraries:
        if hasattr(library, name):
            return getattr(library, name)
    return None


def _load(file: Path, scope: int) -> CDLL:
    """CDLL(file) would bind every symbol at once, and operator libraries leave some undefined."""
    system = CDLL(None)
    system.dlopen.restype, system.dlerror.restype = c_void_p, c_char_p
    dlerror = system.dlerror
    handle = system.dlopen(os.fsencode(file), os.RTLD_LAZY | scope)
    if not handle:
        raise CannotStart(
            f"{file} cannot be loaded: {os.fsdecode(dlerror() or b'')}. Source CANN's set_env.sh; "
            "in a container, mount the NPU's driver too"
        )
    return CDLL(str(file), handle=handle)


def _file_of(function: Any) -> Path:
    info = (c_char_p * 4)()  # Dl_info, which starts with the file's name
    CDLL(None).dladdr(cast(function, c_void_p), info)
    return Path(os.fsdecode(info[0] or b"")).resolve()
