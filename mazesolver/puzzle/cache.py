"""Pattern tables in the user's cache folder. They can always be built again."""

import zlib
from contextlib import suppress
from pathlib import Path

from mazesolver.files import replacing

_CHECKSUM_BYTES = 4


def holds(name: str) -> bool:
    with suppress(OSError):
        return _path(name).is_file()
    return False


def load(name: str, size: int) -> bytes | None:
    """The stored tables, unless they are missing or damaged."""
    with suppress(OSError), _path(name).open("rb") as file:
        tables = file.read(size)
        if len(tables) == size and file.read(_CHECKSUM_BYTES + 1) == _checksum(name, tables):
            return tables
    return None


def store(name: str, tables: bytes) -> None:
    """A cache that cannot be written costs time later, but must not stop this search."""
    with suppress(OSError):
        _path(name).parent.mkdir(parents=True, exist_ok=True)
        with replacing(_path(name)) as file:
            file.write(tables)
            file.write(_checksum(name, tables))


def _path(name: str) -> Path:
    import platformdirs  # slow to import, and only large puzzles need it

    return platformdirs.user_cache_path("mazesolver") / f"{name}.bin"


def _checksum(name: str, tables: bytes) -> bytes:
    return zlib.crc32(tables, zlib.crc32(name.encode())).to_bytes(_CHECKSUM_BYTES, "big")
