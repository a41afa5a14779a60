import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps pattern tables out of the real cache folder."""
    with pytest.MonkeyPatch.context() as patch:
        home = tmp_path_factory.mktemp("home")
        patch.setenv("HOME", str(home))
        patch.setenv("XDG_CACHE_HOME", str(home / "cache"))
        yield


@pytest.fixture(scope="session")
def data():
    """The folder of public files with known answers; see docs/development.md."""
    folder = os.environ.get("MAZESOLVER_TEST_DATA")
    if not folder:
        pytest.skip("MAZESOLVER_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture
def write(tmp_path):
    def write(content, name="maze.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
