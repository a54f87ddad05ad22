"""Each test gets a machine of its own, with a stand-in CANN. They share one cache of built drivers."""

import os

import pytest

import standin
from hardware.rig import driver_program


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def machine(tmp_path, monkeypatch, cache):
    """Installs a stand-in, and sources its set_env.sh. No test may misuse it."""
    for name in [name for name in os.environ if name.startswith(("ASCEND_", "STANDIN_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    monkeypatch.chdir(tmp_path)
    installs = []

    def install(**options):
        installs.append(cann := standin.install(tmp_path / f"cann{len(installs)}", **options))
        for name, value in cann.env.items():
            monkeypatch.setenv(name, value)
        return cann

    yield install
    assert [misuse for cann in installs for misuse in cann.misuses()] == []


@pytest.fixture(params=["aclnn", "driver"])
def kind(request):
    return request.param


@pytest.fixture
def program(machine):
    """The built driver, on a machine with a right CANN."""
    machine()
    return driver_program()
